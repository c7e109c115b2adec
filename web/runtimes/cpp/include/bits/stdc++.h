// Stands in for GCC's header of this name. It is precompiled, and goes before every program.
#ifndef MINOPS_STDCXX_H
#define MINOPS_STDCXX_H

#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cfloat>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace std {
template <class T> constexpr T __gcd(T a, T b) { return b == 0 ? a : __gcd(b, a % b); }
template <class T> constexpr T __lg(T value) { return 63 - __builtin_clzll(value); }
}

// Instantiating the usual containers here spares each compile that work.
static_assert(sizeof(std::vector<int>) && sizeof(std::vector<bool>) && sizeof(std::queue<int>) &&
              sizeof(std::queue<std::pair<int, int>>) && sizeof(std::set<int>) && sizeof(std::unordered_set<int>));

#endif
