// __INTRODUCTION__
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS
#endif
#define solution minops_your_solution
#define main minops_your_main
#line 1 "solution.cpp"
__SOURCE__

#line 1 "minops_test.cpp"
static long long minops_call(signed minops_x, signed minops_y, signed minops_n) {
    return __CALL__(minops_x, minops_y, minops_n);
}
#undef solution
#undef main
__UNDEFINE__

// Your globals may have the names of functions in the headers below.
__HIDE__
#include <stdio.h>
#ifndef _WIN32
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace minops_test {
enum Verdict { PASSED, WRONG, CRASHED, SLOW, UNDECIDED };
const char* const NAMES[] = {"pass", "wrong", "crash", "slow", "undecided"};
const char* const HEADLINES[] = {"__PASS__", "__WRONG__", "__CRASH__", "__SLOW__", "__UNDECIDED__"};

enum Mode { ALONE, PROBE, AFTER_PREVIOUS };
struct Call { int x, y, n, expected, mode; };
const Call CALLS[] = {__CALLS__};
const int COUNT = sizeof CALLS / sizeof(Call);

struct Result { Verdict verdict; long long got; const char* cause; };
// The different ways in which it failed, and for each call the number of its way, from 1.
Result failures[COUNT];
int failureCount, failureOf[COUNT];
double deadline, limit;
bool isolated = true;

Result callHere(const Call* call) {
    if (call->mode == AFTER_PREVIOUS) minops_call(call[-1].x, call[-1].y, call[-1].n);
    long long got = minops_call(call->x, call->y, call->n);
    return Result{got == call->expected ? PASSED : WRONG, got, ""};
}

#ifdef _WIN32
double now() { return 0; }
void calibrate() {}
Result callApart(const Call* call) { return isolated = false, callHere(call); }
#else
double seconds(timeval moment) { return moment.tv_sec + moment.tv_usec / 1e6; }

double now() {
    timeval moment;
    gettimeofday(&moment, 0);
    return seconds(moment);
}

// A call's limit is in processor time, and grows with what a sound solution needs here.
void calibrate() {
    static volatile int counts[1000001], waiting[1000001];
    rusage before, after;
    getrusage(RUSAGE_SELF, &before);
    waiting[0] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        const int value = waiting[head], nexts[] = {value + 1, value * 2, value * 3};
        for (int next : nexts) {
            if (next > 1000000 || counts[next]) continue;
            counts[next] = counts[value] + 1;
            waiting[tail++] = next;
        }
    }
    getrusage(RUSAGE_SELF, &after);
    limit = 100 * (seconds(after.ru_utime) - seconds(before.ru_utime));
    if (limit < 3) limit = 3;
}

void endAfter(double length, decltype(ITIMER_REAL) timer) {
    itimerval setting = {};
    setting.it_value.tv_sec = (long) length;
    setting.it_value.tv_usec = 1 + (long) ((length - (long) length) * 999999);
    setitimer(timer, &setting, 0);
}

// Each call has a process and a timer of its own, so that nothing it does can reach the report.
Result callApart(const Call* call) {
    static void* const shared = mmap(0, sizeof(Result), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    const double left = deadline - now();
    if (left <= 0) return Result{UNDECIDED, 0, ""};
    if (shared == MAP_FAILED) return isolated = false, callHere(call);
    Result& result = *(Result*) shared;
    result = Result{CRASHED, 0, "exit"};
    const pid_t child = fork();
    if (child < 0) return isolated = false, callHere(call);
    if (child == 0) {
        dup2(creat("/dev/null", 0), 1);
        dup2(1, 2);
        // A small input needs less, which leaves a busy judge the time to tell.
        endAfter(call->y > 1000 ? limit : limit / 2, ITIMER_PROF);
        endAfter(left, ITIMER_REAL);
        try {
            result = callHere(call);
        } catch (...) {
            result.cause = "exception";
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    const int ended = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (ended == SIGPROF || ended == SIGALRM) return Result{ended == SIGPROF ? SLOW : UNDECIDED, 0, ""};
    if (ended)
        result.cause = ended == SIGSEGV ? "SIGSEGV" : ended == SIGABRT ? "SIGABRT" : ended == SIGFPE ? "SIGFPE"
            : ended == SIGKILL ? "SIGKILL" : "signal";
    return result;
}
#endif

void record(int index, const Result& result) {
    const Result* same = failures;
    failures[failureCount] = result;
    while (same->verdict != result.verdict || same->got != result.got || same->cause != result.cause) same++;
    if (same == failures + failureCount) failureCount++;
    failureOf[index] = (int) (same - failures) + 1;
}

// Returns how many probes were answered.
int makeCalls() {
    int probes = 0, shown = 0, skipped = -1;
    double probing = 0;
    for (int i = 0; i < COUNT; i++) {
        const Call& call = CALLS[i];
        if (call.mode == skipped || (call.mode == PROBE ? !isolated : failureCount > 0)) continue;
        // Printed first, so that it stays on the screen whatever the call does.
        if (call.mode == ALONE) printf("(%d,%d,%d)%s", call.x, call.y, call.n, ++shown % 6 ? " " : "\n");
        fflush(stdout);
        const double started = now();
        const Result result = callApart(&call);
        const bool answered = result.verdict < SLOW;
        if (!answered && call.mode == AFTER_PREVIOUS) skipped = call.mode;
        else if (result.verdict != PASSED) record(i, result);
        if (!answered && call.mode != AFTER_PREVIOUS) break;
        if (call.mode != PROBE) continue;
        probes++;
        if ((probing += now() - started) > __PROBING__ / 1e3 || failureCount > __RESULTS__) skipped = call.mode;
    }
    return probes;
}

void printDetail(const Result& result) {
    if (result.verdict == WRONG) printf("%lld", result.got);
    else printf("%s", result.cause);
}

bool report(double length) {
    deadline = now() + length;
    printf("minops __ID__: __START__\n");
    calibrate();
    const int probes = makeCalls();
    printf("\n\n%s", HEADLINES[failures[0].verdict]);
    if (failureCount > 0) {
        const Call* first = CALLS;
        while (!failureOf[first - CALLS]) first++;
        printf(": x = %d, y = %d, n = %d\n", first->x, first->y, first->n);
        if (failures[0].verdict == WRONG) printf("__EXPECTED__ %d, __GOT__ ", first->expected);
        printDetail(failures[0]);
        if (first->mode == AFTER_PREVIOUS) printf("\n__STATE__");
    }
    printf("\n__PASTE__\nminops/2/__ID__/%d/", probes);
    for (int way = 0; way < failureCount; way++) {
        printf("%s:", NAMES[failures[way].verdict]);
        printDetail(failures[way]);
        for (int i = 0, printed = 0; i < COUNT; i++) if (failureOf[i] == way + 1) printf(printed++ ? ",%d" : ":=%d", i);
        printf("/");
    }
    printf("end\n__RESTORE__\n");
    fflush(stdout);
    return failureCount == 0;
}
}  // namespace minops_test

// The judge calls this for each example. The tests run for the first of them.
int solution(int minops_x, int minops_y, int minops_n) {
    const double SECONDS_ON_JUDGE = __SECONDS__;
    static bool hasRun = false;
    if (!hasRun && !(minops_x == 10 && minops_y == 40 && minops_n == 30)
        && !(minops_x == 2 && minops_y == 5 && minops_n == 4)) {
        hasRun = true;
        minops_test::report(SECONDS_ON_JUDGE);
    }
    return -2;
}

// The judge brings its own main.
#ifdef MINOPS_MAIN
int main() { return minops_test::report(120) ? 0 : 1; }
#endif
__UNHIDE__
