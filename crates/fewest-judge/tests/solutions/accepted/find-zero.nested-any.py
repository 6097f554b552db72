def canReach(arr, start):
    seen = set()

    @cache
    def leads_to_zero(at):
        seen.add(at)
        onward = (to for to in (at - arr[at], at + arr[at]) if 0 <= to < len(arr) and to not in seen)
        return arr[at] == 0 or any(leads_to_zero(to) for to in onward)

    return leads_to_zero(start)
