/**
 * A state is twice the place, plus one if the last jump went back.
 */
function minimumJumps(forbidden, a, b, x) {
  const GRENS = 6000;
  const verboden = new Set(forbidden);
  const gezien = new Uint8Array(2 * GRENS + 2);
  gezien[0] = 1;
  let laag = [0];

  for (let sprongen = 0; laag.length > 0; sprongen++) {
    const volgende = [];
    for (const toestand of laag) {
      const plek = toestand >> 1;
      if (plek === x) return sprongen;

      const opties = [];
      if (plek + a <= GRENS) opties.push(2 * (plek + a));
      if (plek >= b) opties.push(2 * (plek - b) + 1);

      for (const optie of opties) {
        if (gezien[optie] || verboden.has(optie >> 1)) continue;
        gezien[optie] = 1;
        volgende.push(optie);
      }
    }
    laag = volgende;
  }
  return -1;
}
