function minJumps(arr) {
  const end = arr.length - 1
  let pos = 0
  let hops = 0

  while (pos < end) {
    if (arr[pos] === 0) return -1
    hops++
    if (pos + arr[pos] >= end) break

    let pick = pos + 1
    let pickScore = -1
    for (let step = 1; step <= arr[pos]; step++) {
      const score = arr[pos + step]
      if (score >= pickScore) {
        pickScore = score
        pick = pos + step
      }
    }
    pos = pick
  }
  return hops
}
