// __INTRODUCTION__
#ifndef _GLIBCXX_ASSERTIONS
#define _GLIBCXX_ASSERTIONS
#endif
#define solution minops_your_solution
#define main minops_your_main
#line 1 "solution.cpp"
__SOURCE__

#line 1 "minops_test.cpp"
static long long minops_call(signed minops_x, signed minops_y, signed minops_n) { return __CALL__(minops_x, minops_y, minops_n); }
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
enum Word { START = UNDECIDED + 1, EXPECTED, GOT, STATE, PASTE, RESTORE };
const char* const NAMES[] = {"pass", "wrong", "crash", "slow", "undecided"};
const char* const WORDS[] = {__WORDS__};
// x, y, n, expected, x, y, n, expected, ...
const int SMALL[] = {__SMALL__}, PROBES[] = {__PROBES__}, LARGE[] = {__LARGE__};

struct Result {
    Verdict verdict;
    long long got;
    const char* cause;
    const int *row, *earlier;

    bool answered() const { return verdict == WRONG || verdict == CRASHED; }
};

double deadline, limit;
long long tally[5];
bool tallied, isolated = true;

Result callHere(const int* row, const int* earlier) {
    if (earlier) minops_call(earlier[0], earlier[1], earlier[2]);
    long long got = minops_call(row[0], row[1], row[2]);
    return Result{got == row[3] ? PASSED : WRONG, got, "", row, earlier};
}

#ifdef _WIN32
double now() { return 0; }
void calibrate() {}
Result call(const int* row, const int* earlier) { return isolated = false, callHere(row, earlier); }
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
Result call(const int* row, const int* earlier) {
    static void* const shared = mmap(0, sizeof(Result), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    const double left = deadline - now();
    if (left <= 0) return Result{UNDECIDED, 0, "", row, 0};
    if (shared == MAP_FAILED) return isolated = false, callHere(row, earlier);
    Result& result = *(Result*) shared;
    result = Result{CRASHED, 0, "exit", row, earlier};
    fflush(stdout);
    const pid_t child = fork();
    if (child < 0) return isolated = false, callHere(row, earlier);
    if (child == 0) {
        dup2(creat("/dev/null", 0), 1);
        dup2(1, 2);
        endAfter(limit, ITIMER_PROF);
        endAfter(left, ITIMER_REAL);
        try {
            result = callHere(row, earlier);
        } catch (...) {
            result.cause = "exception";
        }
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    const int ended = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (ended == SIGPROF || ended == SIGALRM) return Result{ended == SIGPROF ? SLOW : UNDECIDED, 0, "", row, 0};
    if (ended) result.cause = ended == SIGSEGV ? "SIGSEGV" : ended == SIGABRT ? "SIGABRT" : ended == SIGFPE ? "SIGFPE" : ended == SIGKILL ? "SIGKILL" : "signal";
    return result;
}
#endif

const Result NOTHING = {PASSED, 0, "", 0, 0};

template <int LENGTH> Result firstFailure(const int (&rows)[LENGTH]) {
    for (int i = 0; i < LENGTH; i += 4) {
        // Printed first, so that it stays on the screen whatever the call does.
        printf("(%d,%d,%d)%s", rows[i], rows[i + 1], rows[i + 2], i % 24 == 20 ? "\n" : " ");
        fflush(stdout);
        const Result result = call(rows + i, 0);
        if (result.verdict != PASSED) return result;
    }
    return NOTHING;
}

// Returns the first failure, and leaves the tally of all unless that takes too long.
Result probe() {
    Result first = NOTHING;
    const double until = now() + 2.5;
    for (const int* row = PROBES; row < PROBES + sizeof PROBES / sizeof(int); row += 4) {
        const Result result = call(row, 0);
        if (first.verdict == PASSED && result.verdict != PASSED) first = result;
        if (result.verdict >= SLOW || now() > until) return first;
        const long long got = result.verdict == CRASHED ? -9 : result.got;
        if (row[0] != row[1]) tally[4] = (tally[4] * 1000003 + (-2 <= got && got <= 1000000 ? got + 9 : 0)) % 2147483647;
        if (result.verdict == PASSED) continue;
        tally[row[0] != row[1]]++;
        tally[2] += row[3] < 0 && result.verdict == WRONG;
        tally[3] += row[0] != row[1] && got < -2000000000;
    }
    tallied = true;
    return first;
}

Result firstLeak() {
    for (const int* row = SMALL + 4; row < SMALL + sizeof SMALL / sizeof(int); row += 4) {
        const Result result = call(row, row - 4);
        if (result.verdict != PASSED) return result.answered() ? result : NOTHING;
    }
    return NOTHING;
}

Result investigate() {
    Result failure = firstFailure(SMALL);
    const Result probed = isolated && failure.verdict < SLOW ? probe() : NOTHING;
    if (failure.verdict == PASSED) failure = probed;
    if (failure.verdict == PASSED) failure = firstLeak();
    return failure.verdict == PASSED ? firstFailure(LARGE) : failure;
}

void printInput(const int* row) {
    if (row) printf("%d,%d,%d", row[0], row[1], row[2]);
    printf("/");
}

bool report(double length) {
    deadline = now() + length;
    printf("minops __ID__: %s\n", WORDS[START]);
    calibrate();
    const Result result = investigate();
    const int* row = result.row;
    char detail[32];
    if (result.verdict == WRONG) snprintf(detail, sizeof detail, "%lld", result.got);
    else snprintf(detail, sizeof detail, "%s", result.cause);
    printf("\n\n%s", WORDS[result.verdict]);
    if (row) printf(": x = %d, y = %d, n = %d", row[0], row[1], row[2]);
    if (result.verdict == WRONG) printf("\n%s %d, %s %s", WORDS[EXPECTED], row[3], WORDS[GOT], detail);
    else if (*detail) printf("\n%s", detail);
    if (result.earlier) printf("\n%s", WORDS[STATE]);
    printf("\n%s\nminops/1/__ID__/%s/", WORDS[PASTE], NAMES[result.verdict]);
    printInput(row);
    printf("%s//", detail);
    printInput(result.earlier);
    if (tallied) printf("%lld,%lld,%lld,%lld,%lld", tally[0], tally[1], tally[2], tally[3], tally[4]);
    printf("/end\n%s\n", WORDS[RESTORE]);
    fflush(stdout);
    return result.verdict == PASSED;
}
}  // namespace minops_test

// The judge calls this for each example. The tests run for the first of them.
int solution(int minops_x, int minops_y, int minops_n) {
    static bool hasRun = false;
    if (!hasRun && !(minops_x == 10 && minops_y == 40 && minops_n == 30) && !(minops_x == 2 && minops_y == 5 && minops_n == 4)) {
        hasRun = true;
        minops_test::report(8.5);
    }
    return -2;
}

// The judge brings its own main.
#ifdef MINOPS_MAIN
int main() { return minops_test::report(120) ? 0 : 1; }
#endif
__UNHIDE__
