class Runner {
  jumps = 0;
  private limit = 0;
  private horizon = 0;

  /** Walks over one index; false if there is no way on. */
  pass(index: number, reach: number): boolean {
    if (index === this.limit) {
      if (this.horizon <= index) {
        return false;
      }
      this.limit = this.horizon;
      this.jumps += 1;
    }
    this.horizon = Math.max(this.horizon, index + reach);
    return true;
  }
}

function minJumps(arr: number[]): number {
  const runner = new Runner();
  const arrived = arr.slice(0, -1).every((reach, index) => runner.pass(index, reach));
  return arrived ? runner.jumps : -1;
}
