class Solution:
    def canReach(self, s: str, minJump: int, maxJump: int) -> bool:
        # acumulado[k]: piedras alcanzables entre las k primeras
        acumulado = [0, 1]
        llega = True
        for pos in range(1, len(s)):
            desde = max(0, pos - maxJump + 1)
            hasta = pos - minJump
            llega = False
            if s[pos] == "0" and hasta >= 0:
                llega = acumulado[hasta + 1] - acumulado[desde] > 0
            acumulado.append(acumulado[-1] + int(llega))
        return llega
