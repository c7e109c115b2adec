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

// Instantiating the usual containers and their usual methods here spares each compile that work. Nothing calls this.
template <class T> void __minops_use(T value) {
    std::vector<T> list(1), filled(1, value);
    list.push_back(value), list.push_back(T()), list.pop_back(), list.erase(list.begin()), list[0] = list.back();
    std::queue<T> queue;
    queue.push(value), queue.push(T()), value = queue.front(), queue.pop();
}

inline void __minops_use_all() {
    __minops_use(0), __minops_use(false), __minops_use(std::pair<int, int>());
    std::set<int>().insert(0), std::unordered_set<int>().insert(0);
}

#endif
