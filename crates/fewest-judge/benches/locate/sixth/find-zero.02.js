const canReach = (arr, start) => {
  const visitado = new Uint8Array(arr.length)
  const pilha = [start]

  while (pilha.length) {
    const atual = pilha.pop()
    if (atual < 0 || atual >= arr.length) continue
    if (visitado[atual]) continue

    const salto = arr[atual]
    if (salto === 0) return true
    pilha.push(atual - salto, atual + salto)
  }

  return false
}
