#pragma once
inline bool ends_match(const vector<int>& arr) { return arr.front() == arr.back(); }
