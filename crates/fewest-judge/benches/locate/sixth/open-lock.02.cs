public class Solution {
    public int OpenLock(string[] deadends, string target) {
        var zablokowane = new HashSet<int>(deadends.Select(int.Parse));
        int cel = int.Parse(target);

        var kolejka = new Queue<(int Kod, int Ruchy)>();
        kolejka.Enqueue((0, 0));
        zablokowane.Add(0);

        while (kolejka.Count > 0) {
            var (kod, ruchy) = kolejka.Dequeue();
            if (kod == cel) return ruchy;
            foreach (int sasiad in Sasiedzi(kod)) {
                if (zablokowane.Add(sasiad)) {
                    kolejka.Enqueue((sasiad, ruchy + 1));
                }
            }
        }
        return -1;
    }

    private static IEnumerable<int> Sasiedzi(int kod) {
        for (int waga = 1; waga <= 1000; waga *= 10) {
            int cyfra = kod / waga % 10;
            int reszta = kod - cyfra * waga;
            yield return reszta + (cyfra + 1) % 10 * waga;
            yield return reszta + (cyfra + 9) % 10 * waga;
        }
    }
}
