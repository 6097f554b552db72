// Serves calls to the function in solution.go. protocol.rs has the protocol.
// It shares a package with the solution, so each of its names has a prefix. The solution may also
// hide a built-in such as min, so it uses only the oldest.
package main

import (
	fewestBufio "bufio"
	fewestFmt "fmt"
	fewestIo "io"
	fewestOs "os"
	fewestReflect "reflect"
	fewestRuntime "runtime"
	fewestDebug "runtime/debug"
	fewestStrings "strings"
	fewestTime "time"
	fewestUnsafe "unsafe"
)

// In words of a request.
const fewestTinyCall = 8

// What a search for the faulty line has chosen: the fuel, then the alternative at each site.
var fewestChoice = [4096]int32{1 << 26}

type fewestOutOfFuel struct{}

type fewestChannel struct {
	requests *fewestBufio.Reader
	replies  *fewestOs.File
	words    []int32
}

func fewestOpen() *fewestChannel {
	requests, _ := fewestOs.Open(fewestOs.Getenv("FEWEST_REQUESTS"))
	replies, _ := fewestOs.OpenFile(fewestOs.Getenv("FEWEST_REPLIES"), fewestOs.O_WRONLY, 0)
	channel := &fewestChannel{requests: fewestBufio.NewReaderSize(requests, 1<<16), replies: replies}
	if len(fewestOs.Args) > 1 {
		// The new file takes the descriptor that the runtime writes its last words to.
		fewestOs.Stderr.Close()
		fewestOs.Stderr, _ = fewestOs.Create(fewestOs.Args[1])
	}
	fewestDebug.SetMemoryLimit(512 << 20)
	fewestDebug.SetMaxStack(128 << 20)
	channel.reply(fewestFmt.Sprint("pid ", fewestOs.Getpid()))
	channel.awaitRequest()
	return channel
}

// Variables are set up in the order of the files, so this comes before the solution's own.
var fewestJudge = fewestOpen()

func (channel *fewestChannel) reply(text string) {
	if _, err := channel.replies.WriteString(fewestStrings.ReplaceAll(text, "\x00", "") + "\x00"); err != nil {
		fewestOs.Exit(0)
	}
}

func (channel *fewestChannel) read(count int32) []int32 {
	words := make([]int32, count+1)
	bytes := fewestUnsafe.Slice((*byte)(fewestUnsafe.Pointer(&words[0])), 4*count)
	if _, err := fewestIo.ReadFull(channel.requests, bytes); err != nil {
		fewestOs.Exit(0)
	}
	return words[:count]
}

func (channel *fewestChannel) awaitRequest() {
	for {
		header := channel.read(2)
		channel.words = channel.read(header[1])
		if header[0]&2 == 0 {
			return
		}
		if header[0]&4 != 0 {
			channel.reply(fewestFmt.Sprint("fuel ", fewestChoice[0]))
		}
		for site, word := range channel.words {
			fewestChoice[site] = word
		}
	}
}

func (channel *fewestChannel) next() int {
	word := channel.words[0]
	channel.words = channel.words[1:]
	return int(word)
}

func (channel *fewestChannel) decode(into fewestReflect.Value, isLong bool) {
	first := channel.next()
	switch into.Kind() {
	case fewestReflect.Bool:
		into.SetBool(first != 0)
	case fewestReflect.String:
		letters := make([]byte, first)
		for at := range letters {
			letters[at] = byte(channel.next())
		}
		into.SetString(string(letters))
	case fewestReflect.Slice:
		into.Set(fewestReflect.MakeSlice(into.Type(), first, first))
		for at := 0; at < first; at++ {
			channel.decode(into.Index(at), isLong)
		}
	case fewestReflect.Uint8:
		into.SetUint(uint64(first))
	default:
		if isLong {
			into.SetInt(int64(channel.next())<<32 + int64(uint32(first)))
		} else {
			into.SetInt(int64(first))
		}
	}
}

// The judge's name for a type, such as int[], with any integer as an int.
func fewestTypeName(kind fewestReflect.Type) string {
	switch kind.Kind() {
	case fewestReflect.Slice:
		return fewestTypeName(kind.Elem()) + "[]"
	case fewestReflect.Int32, fewestReflect.Int64:
		return "int"
	case fewestReflect.Uint8:
		return "char"
	}
	return kind.Kind().String()
}

func fewestDescribe(answer fewestReflect.Value) string {
	var text fewestStrings.Builder
	switch answer.Kind() {
	case fewestReflect.Slice:
		items := make([]string, answer.Len())
		for at := range items {
			items[at] = fewestDescribe(answer.Index(at))
		}
		return "[" + fewestStrings.Join(items, ",") + "]"
	case fewestReflect.Uint8:
		return fewestDescribe(fewestReflect.ValueOf(string(rune(answer.Uint()))))
	case fewestReflect.String:
		for _, letter := range answer.String() {
			if letter < ' ' || letter == '"' || letter == '\\' {
				fewestFmt.Fprintf(&text, "\\u%04x", letter)
			} else {
				text.WriteRune(letter)
			}
		}
		return "\"" + text.String() + "\""
	case fewestReflect.Float32, fewestReflect.Float64:
		return fewestFmt.Sprintf("%.1f", answer.Float())
	}
	return fewestFmt.Sprint(answer.Interface())
}

// The innermost places in the solution, while a panic unwinds.
func fewestFrames() string {
	addresses := make([]uintptr, 32)
	frames := fewestRuntime.CallersFrames(addresses[:fewestRuntime.Callers(0, addresses)])
	text := ""
	for shown, more := 0, true; more && shown < 5; {
		var frame fewestRuntime.Frame
		if frame, more = frames.Next(); fewestStrings.HasSuffix(frame.File, "solution.go") {
			name := fewestStrings.TrimPrefix(frame.Function, "main.")
			text += fewestFmt.Sprintf("\n    at %s (solution.go:%d)", name, frame.Line)
			shown++
		}
	}
	return text
}

func fewestCall(entry fewestReflect.Value, arguments []fewestReflect.Value, isTiny bool) (reply string) {
	defer func() {
		if cause := recover(); cause == (fewestOutOfFuel{}) {
			reply = "starved"
		} else if cause != nil {
			reply = fewestFmt.Sprintf("raised panic: %.500s%s", fewestFmt.Sprint(cause), fewestFrames())
		}
	}()
	var before int64
	if !isTiny {
		before = fewestCPUTime()
	}
	start := fewestTime.Now()
	answer := entry.Call(arguments)[0]
	nanoseconds := fewestTime.Since(start).Nanoseconds()
	if !isTiny {
		// The one counts waiting for a core, the other the collector's threads.
		if worked := fewestCPUTime() - before; worked < nanoseconds {
			nanoseconds = worked
		}
	}
	return fewestFmt.Sprintf("ok %d %s", nanoseconds, fewestDescribe(answer))
}

func fewestServe(entries map[string]any) {
	name, kinds := fewestOs.Getenv("FEWEST_ENTRY"), fewestStrings.Fields(fewestOs.Getenv("FEWEST_TYPES"))
	types := fewestStrings.ReplaceAll(fewestStrings.Join(kinds, " "), "long", "int")
	entry := fewestReflect.ValueOf(entries[name])
	if entry.Kind() != fewestReflect.Func {
		fewestJudge.reply("missing")
		return
	}
	taken := make([]string, entry.Type().NumIn())
	for at := range taken {
		taken[at] = fewestTypeName(entry.Type().In(at))
	}
	list := fewestStrings.Join(taken, " ")
	takesLength := len(kinds) == 1 && types != "int" && types != "bool" && types != "char" && list == types+" int"
	if list != types && !takesLength || entry.Type().NumOut() != 1 {
		fewestJudge.reply("missing `" + name + "` is there, but not with parameters and an answer that the judge can use.")
		return
	}
	if takesLength {
		fewestJudge.reply("ready spare")
	} else {
		fewestJudge.reply("ready")
	}
	for {
		fewestJudge.awaitRequest()
		isTiny := len(fewestJudge.words) <= fewestTinyCall
		arguments := make([]fewestReflect.Value, len(taken))
		for at := range arguments {
			arguments[at] = fewestReflect.New(entry.Type().In(at)).Elem()
			fewestJudge.decode(arguments[at], at < len(kinds) && fewestStrings.HasPrefix(kinds[at], "long"))
		}
		fewestJudge.reply(fewestCall(entry, arguments, isTiny))
	}
}
