class Solution:
    def minJumps(self, arr: list[int]) -> int:
        gde = {}
        for nomer, chislo in enumerate(arr):
            gde.setdefault(chislo, set()).add(nomer)

        konets = len(arr) - 1
        dostupno = gde[arr[0]]
        if konets in dostupno:
            return 1
        return -1
