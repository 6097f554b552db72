function smallestStringWithSwaps(s: string, pairs: number[][]): string {
    const graph: number[][] = Array.from({ length: s.length }, () => []);
    for (const [a, b] of pairs) {
        graph[a].push(b);
    }
    const out = s.split("");
    const visited: boolean[] = new Array(s.length).fill(false);
    for (let i = 0; i < s.length; i++) {
        if (visited[i]) continue;
        visited[i] = true;
        const stack = [i];
        const places: number[] = [];
        while (stack.length) {
            const node = stack.pop()!;
            places.push(node);
            for (const other of graph[node]) {
                if (visited[other]) continue;
                visited[other] = true;
                stack.push(other);
            }
        }
        places.sort((x, y) => x - y);
        const letters = places.map((p) => s[p]).sort();
        places.forEach((p, k) => {
            out[p] = letters[k];
        });
    }
    return out.join("");
}
