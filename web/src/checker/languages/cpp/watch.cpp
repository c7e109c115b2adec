// Goes before a program that is traced. It hands values to watchers.ts, and calls no method of the learner's.
extern "C" {
bool __minops_step(int line, bool unlessThere);
void __minops_enter();
void __minops_leave();
// Returns true if the value is to be flipped.
bool __minops_see(int id, double value);
void __minops_variable(const char* name);
void __minops_number(double value);
void __minops_integer(long long value);
void __minops_word(const char* text, int length);
// Returns how many of its elements are wanted.
int __minops_open(int kind, int size);
// Which element of a list is wanted in that place.
int __minops_index(int place);
void __minops_close();
}

template <class T> constexpr T minopsSee(int id, T&& value) {
    if (!__builtin_is_constant_evaluated()) {
        if constexpr (std::is_arithmetic_v<T>) return __minops_see(id, value) ? !value : value;
        else if constexpr (std::is_arithmetic_v<std::remove_cvref_t<T>>) __minops_see(id, value);
        else __minops_see(id, __builtin_nan(""));
    }
    return static_cast<T&&>(value);
}

template <class T, class Part> constexpr T minopsSee(int id, T&& value, const Part& part) {
    minopsSee(id + 1, part);
    return minopsSee(id, static_cast<T&&>(value));
}

namespace minops_watch {
enum Kind { LIST, SET, MAP, RECORD };

struct Call {
    Call() { __minops_enter(); }
    ~Call() { __minops_leave(); }
};

// A queue or a stack keeps its elements in a protected member.
template <class T> struct Opened : T {
    static const typename T::container_type& inside(const T& adapter) { return adapter.*&Opened::c; }
};

template <class T> constexpr bool isArray = false;
template <class T, size_t N> constexpr bool isArray<std::array<T, N>> = true;
template <size_t N> constexpr bool isArray<std::bitset<N>> = true;

template <class T> void show(const T& value);

template <class T> void showList(const T& cells, size_t size) {
    const int count = __minops_open(LIST, size);
    for (int place = 0; place < count; place++) {
        const int index = __minops_index(place);
        // The elements of a vector<bool> are of a class of their own.
        if constexpr (requires(T t) { t.flip(); }) show(static_cast<bool>(cells[index]));
        else show(cells[index]);
    }
    __minops_close();
}

template <class T> void show(const T& value) {
    if constexpr (std::is_same_v<T, bool>) __minops_word(value ? "true" : "false", -1);
    else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) __minops_integer(static_cast<long long>(value));
    else if constexpr (std::is_floating_point_v<T>) __minops_number(value);
    else if constexpr (std::is_same_v<T, std::string>) __minops_word(value.data(), value.size());
    else if constexpr (std::is_bounded_array_v<T>) showList(value, std::extent_v<T>);
    else if constexpr (isArray<T>) showList(value, value.size());
    else if constexpr (requires { typename T::container_type; }) show(Opened<T>::inside(value));
    else if constexpr (requires(T t) { typename T::allocator_type; t.shrink_to_fit(); }) showList(value, value.size());
    else if constexpr (requires { typename T::allocator_type; }) {
        constexpr bool isMap = requires { typename T::mapped_type; };
        int left = __minops_open(isMap ? MAP : SET, value.size());
        for (auto at = value.begin(); left > 0; ++at, left--) {
            if constexpr (isMap) show(at->first), show(at->second);
            else show(*at);
        }
        __minops_close();
    } else if constexpr (requires { __builtin_structured_binding_size(T); }) {
        const auto& [... members] = value;
        __minops_open(RECORD, sizeof...(members));
        (show(members), ...);
        __minops_close();
    } else __minops_word("", -1);
}

template <class T> __attribute__((noinline)) void variable(const char* name, const T* cells, size_t size) {
    __minops_variable(name);
    showList(cells, size);
}

template <class T> __attribute__((noinline)) void variable(const char* name, const T& value) {
    __minops_variable(name);
    show(value);
}

#ifdef MINOPS_UNCHECKED
// A block from new[] or malloc knows its size. The pointer may hold anything, so it is looked up and not followed.
template <class T> requires std::is_arithmetic_v<T>
MINOPS_UNCHECKED void variable(const char* name, T* const& cells) {
    const size_t address = reinterpret_cast<size_t>(cells);
    const bool isInMemory = address > 16 && address % 16 == 0 && address < minops_heap::MEMORY;
    const auto* header = isInMemory ? minops_heap::headerOf((void*)cells) : nullptr;
    if (header) variable(name, cells, header->size / sizeof(T));
}
#endif
}  // namespace minops_watch

// A class can be shown only if all its fields are in view. steps.ts opens the ones that are private by default.
#define private public
#define protected public
