// Follows usual.h. Only GCC's library has <bits/stdc++.h>.
#ifdef __GLIBCXX__
#include <bits/stdc++.h>
#else
#include <chrono>
#include <ctime>
#include <fstream>
#include <iomanip>
#include <random>
#include <ranges>
#include <variant>
#endif
