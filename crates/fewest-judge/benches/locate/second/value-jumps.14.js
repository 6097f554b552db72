var minJumps = function(arr) {
    let n = arr.length
    let map = {}
    arr.forEach((v, i) => {
        (map[v] = map[v] || []).push(i)
    })
    let visited = Array(n).fill(false)
    let queue = [0]
    let head = 0
    let jumps = 0
    visited[0] = true
    const add = (j) => {
        if (j < 0 || j >= n || visited[j]) return
        visited[j] = true
        queue.push(j)
    }
    while (head < queue.length) {
        let end = queue.length
        while (head < queue.length) {
            let cur = queue[head++]
            if (cur == n - 1) return jumps
            add(cur + 1)
            add(cur - 1)
            map[arr[cur]].forEach(add)
            map[arr[cur]] = []
        }
        jumps++
    }
    return -1
};
