// Stands in for <bits/stdc++.h> where the standard library has none, as on macOS.
#pragma once
#include <bit>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <ctime>
#include <forward_list>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <memory>
#include <optional>
#include <random>
#include <ranges>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <variant>

#include "../../usual/bits/stdc++.h"
