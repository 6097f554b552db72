// What the edited solutions of a search for the faulty line call. See protocol.rs.

package main

import (
	fewestFmt "fmt"
	fewestReflect "reflect"
)

const fewestShownItems = 16

func fewestTick() {
	if fewestChoice[0]--; fewestChoice[0] < 0 {
		panic(fewestOutOfFuel{})
	}
}

// Go has no conditional expression, and only the learner's own value can give the type.
func fewestPick[T any](chosen int32, own T, other func() any) T {
	if chosen == 0 {
		return own
	}
	return other().(T)
}

func fewestSee[T any](site int, value T) T {
	length, text := 0, "?"
	switch seen := fewestReflect.ValueOf(value); seen.Kind() {
	case fewestReflect.Slice, fewestReflect.Array, fewestReflect.String:
		if length = seen.Len(); length <= fewestShownItems {
			text = fewestDescribe(seen)
		}
	case fewestReflect.Map, fewestReflect.Pointer, fewestReflect.Func:
	default:
		text = fewestFmt.Sprint(value)
	}
	fewestJudge.reply(fewestFmt.Sprintf("event trace %d %d %.101s", site, length, text))
	return value
}
