// What goes around a learner's C++. <bits/stdc++.h> has gone before it.
extern "C" void __minops_list(int site, double length);
extern "C" void __minops_value(int site, double value);
extern "C" void minopsTick();
extern "C" int __minops_variant();

template <class T> constexpr T&& minopsCount(int site, T&& subject) {
    if (!__builtin_is_constant_evaluated()) {
        if constexpr (std::is_arithmetic_v<std::remove_cvref_t<T>>) __minops_value(site, subject);
        else if constexpr (requires { subject.size(); }) __minops_list(site, subject.size());
    }
    return static_cast<T&&>(subject);
}

// Only a vector moves its elements.
template <class T> constexpr T&& minopsMoves(int site, T&& subject) {
    if constexpr (requires { subject.capacity(); }) __minops_list(site, subject.size());
    return static_cast<T&&>(subject);
}

__PRELUDE__
#define main minops_own_main
#line 1 "solution.cpp"
__SOURCE__

#line 1 "minops.cpp"
extern "C" __attribute__((export_name("call"))) double minops_call(signed minops_x, signed minops_y, signed minops_n) {
    return __CALL__(minops_x, minops_y, minops_n);
}

extern "C" __attribute__((export_name("flush"))) void minops_flush() { std::fflush(stdout); }
