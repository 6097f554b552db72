public class Solution
{
    public bool CanReach(string s, int minJump, int maxJump)
    {
        var landed = new bool[s.Length];
        landed[0] = true;
        int launchPads = 0;
        for (int k = 1; k < s.Length; k++)
        {
            if (k >= minJump && landed[k - minJump])
                launchPads++;
            if (k > maxJump && landed[k - minJump - 1])
                launchPads--;
            landed[k] = launchPads > 0 && s[k] == '0';
        }
        return landed[s.Length - 1];
    }
}
