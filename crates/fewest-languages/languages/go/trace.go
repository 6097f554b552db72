// What the steps of a traced solution call. recording.rs has the events.

package main

import (
	fewestFmt "fmt"
	fewestReflect "reflect"
	fewestSort "sort"
	fewestStrconv "strconv"
	fewestStrings "strings"
)

// The places in the plan.
const (
	fewestCount = iota
	fewestNext
	fewestElements
	fewestValues
	fewestNesting
)

const fewestMore = `"…"`

var (
	fewestDepth   int
	fewestIsFresh bool
	fewestRoom    int32
	fewestText    fewestStrings.Builder
	// The keys of each map that is cut short, which would be dear to sort at every step.
	fewestKnownKeys = map[uintptr][]fewestReflect.Value{}
)

func fewestEnter() int {
	fewestIsFresh = true
	fewestDepth++
	return fewestDepth - 1
}

func fewestLeave(call int) {
	fewestIsFresh, fewestDepth = false, call
}

func fewestAt(call, site int) bool {
	isFirst, plan := fewestIsFresh, &fewestChoice
	fewestIsFresh = false
	plan[fewestCount]++
	if plan[fewestNext] == 0 || plan[fewestCount]-1 != plan[plan[fewestNext]] {
		return false
	}
	plan[fewestNext]++
	fewestText.Reset()
	fewestFmt.Fprintf(&fewestText, "event trace [%d,%d,%d,%t", plan[fewestCount]-1, site, call, isFirst)
	return true
}

func fewestShow(value any) {
	fewestRoom = fewestChoice[fewestValues]
	fewestPut(",")
	fewestWrite(fewestReflect.ValueOf(value), fewestChoice[fewestNesting])
}

func fewestSend() {
	fewestJudge.reply(fewestText.String() + "]")
}

func fewestPut(text string) {
	fewestText.WriteString(text)
}

func fewestWrite(value fewestReflect.Value, levels int32) {
	switch kind := value.Kind(); {
	case kind == fewestReflect.Invalid:
		fewestPut("null")
	case kind == fewestReflect.Bool:
		fewestPut(fewestStrconv.FormatBool(value.Bool()))
	case value.CanInt():
		fewestPut(fewestStrconv.FormatInt(value.Int(), 10))
	case value.CanUint():
		fewestPut(fewestStrconv.FormatUint(value.Uint(), 10))
	case value.CanFloat():
		fewestFmt.Fprintf(&fewestText, `"%v"`, value.Float())
	case kind == fewestReflect.String:
		fewestWriteText(value.String())
	case kind == fewestReflect.Func:
		fewestPut(`"\u0000"`)
	case levels == 0:
		fewestPut(fewestMore)
	default:
		fewestWriteParts(value, levels-1)
	}
}

func fewestWriteParts(value fewestReflect.Value, levels int32) {
	switch kind, name := value.Kind(), value.Type().String(); {
	case kind == fewestReflect.Interface || kind == fewestReflect.Pointer && value.Type().Elem().Kind() != kind:
		fewestWrite(value.Elem(), levels+1)
	case name == "[]uint8" && fewestIsText(value.Bytes()):
		fewestWriteText(string(value.Bytes()))
	case kind == fewestReflect.Slice || kind == fewestReflect.Array:
		fewestWriteList(value.Len(), func(at int) { fewestWrite(value.Index(at), levels) })
	case kind == fewestReflect.Map:
		keys := fewestKeys(value)
		fewestPut(`{"":`)
		fewestWriteList(len(keys), func(at int) {
			pair := []fewestReflect.Value{keys[at], value.MapIndex(keys[at])}
			fewestWriteList(2, func(at int) { fewestRoom++; fewestWrite(pair[at], levels) })
		})
		fewestPut("}")
	case name == "list.List":
		link := value.FieldByName("root")
		fewestWriteList(int(value.FieldByName("len").Int()), func(int) {
			link = link.FieldByName("next").Elem()
			fewestWrite(link.FieldByName("Value"), levels)
		})
	case kind == fewestReflect.Struct && (value.Type().PkgPath() == "main" || value.Type().Name() == ""):
		fewestPut("{")
		for at := 0; at < value.NumField(); at++ {
			if at > 0 {
				fewestPut(",")
			}
			fewestPut(`"` + value.Type().Field(at).Name + `":`)
			fewestRoom--
			fewestWrite(value.Field(at), levels)
		}
		fewestPut("}")
	default:
		fewestWriteText("<" + name + ">")
	}
}

func fewestWriteList(count int, write func(at int)) {
	fewestPut("[")
	for at := 0; at < count; at++ {
		if at > 0 {
			fewestPut(",")
		}
		if fewestRoom--; at == int(fewestChoice[fewestElements]) || fewestRoom < 0 {
			fewestPut(fewestMore)
			break
		}
		write(at)
	}
	fewestPut("]")
}

func fewestWriteText(text string) {
	if most := int(fewestChoice[fewestElements]); len(text) > most {
		text = text[:most] + "…"
	}
	fewestRoom -= int32(len(text) / 8)
	fewestPut(`"`)
	for _, letter := range text {
		if letter < ' ' || letter == '"' || letter == '\\' {
			fewestFmt.Fprintf(&fewestText, `\u%04x`, letter)
		} else {
			fewestText.WriteRune(letter)
		}
	}
	fewestPut(`"`)
}

func fewestIsText(bytes []byte) bool {
	for _, letter := range bytes {
		if letter < ' ' || letter > '~' {
			return false
		}
	}
	return len(bytes) > 0
}

// Go's own order changes each time, so a map that is cut short would seem to change too.
func fewestKeys(table fewestReflect.Value) []fewestReflect.Value {
	if table.Len() <= int(fewestChoice[fewestElements]) {
		return table.MapKeys()
	}
	known := fewestKnownKeys[table.Pointer()]
	isCurrent := len(known) == table.Len() && known[0].Type() == table.Type().Key()
	for at := 0; isCurrent && at < int(fewestChoice[fewestElements]); at++ {
		isCurrent = table.MapIndex(known[at]).IsValid()
	}
	if !isCurrent {
		known = table.MapKeys()
		fewestSort.Slice(known, func(one, other int) bool { return fewestIsBefore(known[one], known[other]) })
		fewestKnownKeys[table.Pointer()] = known
	}
	return known
}

func fewestIsBefore(one, other fewestReflect.Value) bool {
	part, count := fewestReflect.Value.Index, 0
	switch kind := one.Kind(); {
	case one.CanInt():
		return one.Int() < other.Int()
	case one.CanUint():
		return one.Uint() < other.Uint()
	case kind == fewestReflect.Bool:
		return !one.Bool() && other.Bool()
	case kind == fewestReflect.Array:
		count = one.Len()
	case kind == fewestReflect.Struct:
		part, count = fewestReflect.Value.Field, one.NumField()
	default:
		return one.String() < other.String()
	}
	for at := 0; at < count; at++ {
		if own, theirs := part(one, at), part(other, at); !own.Equal(theirs) {
			return fewestIsBefore(own, theirs)
		}
	}
	return false
}
