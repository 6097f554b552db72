using System.Collections.Generic;

public class Solution
{
    const int Unknown = -1;
    const int Dead = -2;

    public int OpenLock(string[] deadends, string target)
    {
        int[] state = new int[10000];
        for (int i = 0; i < state.Length; i++) state[i] = Unknown;
        foreach (string d in deadends) state[int.Parse(d)] = Dead;
        if (state[0] == Dead) return -1;

        state[0] = 0;
        var codes = new List<int> { 0 };
        for (int k = 0; k < codes.Count; k++)
        {
            int code = codes[k];
            for (int place = 1; place < 1000; place *= 10)
            {
                int digit = code / place % 10;
                int up = digit == 9 ? code - 9 * place : code + place;
                int down = digit == 0 ? code + 9 * place : code - place;
                foreach (int next in new[] { up, down })
                {
                    if (state[next] != Unknown) continue;
                    state[next] = state[code] + 1;
                    codes.Add(next);
                }
            }
        }
        return state[int.Parse(target)];
    }
}
