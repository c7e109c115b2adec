// Goes before a program that makes arrays with new[] or malloc. The compiler's address sanitizer tests each access
// against a shadow of the memory, and this is the rest of it: each such block gets a forbidden zone on either side.
#define MINOPS_UNCHECKED __attribute__((no_sanitize("address"), noinline))

extern "C" {
// One byte for every 8 of memory: 0 if all may be used, k if only the first k, and negative if none.
signed char* __asan_shadow_memory_dynamic_address;
void __asan_report_store_n(const void* start, size_t size);
}

namespace minops_heap {
constexpr size_t MEMORY = 1 << 30, PAGE = 1 << 16;
constexpr signed char FORBIDDEN = -1;

// It stands at the end of the zone before a block.
struct Header { size_t size, zone; };

MINOPS_UNCHECKED signed char* shadowOf(const void* address) {
    return __asan_shadow_memory_dynamic_address + reinterpret_cast<size_t>(address) / 8;
}

MINOPS_UNCHECKED void mark(const char* start, size_t size, signed char state) {
    __builtin_memset(shadowOf(start), state, size / 8);
}

// Null for a block that the library made for itself.
MINOPS_UNCHECKED Header* headerOf(void* block) {
    return block && shadowOf(block)[-1] == FORBIDDEN ? static_cast<Header*>(block) - 1 : nullptr;
}

constexpr size_t rounded(size_t size) { return (size + 15) / 16 * 16; }

MINOPS_UNCHECKED void test(const void* start, size_t size) {
    const size_t first = reinterpret_cast<size_t>(start), end = first + size;
    for (size_t at = first; at < end; at = at / 8 * 8 + 8) {
        const signed char state = *shadowOf(reinterpret_cast<void*>(at));
        if (state < 0 || (state > 0 && end > at / 8 * 8 + state)) __asan_report_store_n(start, size);
    }
}
}  // namespace minops_heap

extern "C" {
MINOPS_UNCHECKED void* minops_malloc(size_t size) {
    using namespace minops_heap;
    // A move at most triples an index.
    const size_t zone = size < PAGE ? rounded(3 * size + 16) : 3 * PAGE;
    char* start = size < MEMORY ? static_cast<char*>(std::malloc(rounded(size) + 2 * zone)) : nullptr;
    if (!start) return nullptr;
    char* block = start + zone;
    mark(start, zone, FORBIDDEN);
    mark(block + size / 8 * 8, rounded(size) - size / 8 * 8 + zone, FORBIDDEN);
    if (size % 8) *shadowOf(block + size) = static_cast<signed char>(size % 8);
    headerOf(block)->size = size;
    headerOf(block)->zone = zone;
    return block;
}

MINOPS_UNCHECKED void minops_free(void* block) {
    using namespace minops_heap;
    const Header* header = headerOf(block);
    if (!header) return std::free(block);
    char* start = static_cast<char*>(block) - header->zone;
    mark(start, rounded(header->size) + 2 * header->zone, 0);
    std::free(start);
}

MINOPS_UNCHECKED void* minops_calloc(size_t count, size_t size) {
    void* block = size && count > minops_heap::MEMORY / size ? nullptr : minops_malloc(count * size);
    return block ? __builtin_memset(block, 0, count * size) : nullptr;
}

MINOPS_UNCHECKED void* minops_realloc(void* old, size_t size) {
    void* block = minops_malloc(size);
    const minops_heap::Header* header = minops_heap::headerOf(old);
    if (block && header) __builtin_memcpy(block, old, header->size < size ? header->size : size);
    if (block) minops_free(old);
    return block;
}

MINOPS_UNCHECKED void* __asan_memset(void* to, int byte, size_t size) {
    minops_heap::test(to, size);
    return __builtin_memset(to, byte, size);
}

MINOPS_UNCHECKED void* __asan_memmove(void* to, const void* from, size_t size) {
    minops_heap::test(to, size);
    minops_heap::test(from, size);
    return __builtin_memmove(to, from, size);
}

MINOPS_UNCHECKED void* __asan_memcpy(void* to, const void* from, size_t size) { return __asan_memmove(to, from, size); }

MINOPS_UNCHECKED void __asan_init() {
    using namespace minops_heap;
    const size_t firstPage = __builtin_wasm_memory_grow(0, MEMORY / 8 / PAGE);
    __asan_shadow_memory_dynamic_address = reinterpret_cast<signed char*>(firstPage * PAGE);
}

MINOPS_UNCHECKED void __asan_version_mismatch_check_v8() {}
MINOPS_UNCHECKED void __asan_handle_no_return() {}
MINOPS_UNCHECKED void __asan_poison_cxx_array_cookie(size_t*) {}
MINOPS_UNCHECKED size_t __asan_load_cxx_array_cookie(size_t* cookie) { return *cookie; }
}

// The containers use the plain new. Their blocks need no zones, and would take several times the memory with them.
MINOPS_UNCHECKED void* operator new[](size_t size) {
    void* block = minops_malloc(size);
    if (!block) std::fputs("bad_alloc", stderr), std::abort();
    return block;
}

// Every other form of delete calls this one.
MINOPS_UNCHECKED void operator delete(void* block) noexcept { minops_free(block); }

namespace std { using ::minops_malloc, ::minops_calloc, ::minops_realloc, ::minops_free; }
#define malloc minops_malloc
#define calloc minops_calloc
#define realloc minops_realloc
#define free minops_free
