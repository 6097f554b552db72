const limit = 7

type node struct {
	at   int
	next *node
}

func minJumps(arr []int) int {
	places, waiting := map[[2]int]bool{{0, 1}: true}, list.New()
	waiting.PushBack(node{4, nil})
	word, letters, half := "é\"", []byte("-10"), 0.5
	ring := &node{}
	ring.next = ring
	lengthy, many := make([]int, 100000), map[int]int{}
	for at := 0; at < 600; at++ { many[at] = at }
	twice := func(at int) int {
		return 2 * at // only: {"at": 0, "limit": 7}
	}
	_ = []any{places, word, letters, half, lengthy}
	// sees: {"places": {"[0,1]":true}, "waiting": [{"at":4,"next":null}], "word": "é\"", "letters": "-10", "half": "0.5"}
	// cut: lengthy
	// cut: many
	// cut: ring
	return twice(0)
}

// input: [0]
// calls: minJumps/0 twice/1
// returns: 0
