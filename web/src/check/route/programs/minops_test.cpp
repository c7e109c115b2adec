// Tests your solution, which is at the end of this file.
// Run: g++ -std=c++17 -O2 -pthread minops_test.cpp -o minops_test && ./minops_test
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

typedef int minops_int;
typedef long long minops_answer;
minops_answer minops_call(minops_int, minops_int, minops_int);

namespace minops {
const int cases[][4] = {__CASES__};  // x, y, n, expected
const int total = sizeof cases / sizeof cases[0];
const int limit = 3;  // seconds for one call
const char* const notes = "minops_test.tmp";

// The child leaves its verdict in a file, because a crash can end it at any point.
void note(const std::string& verdict, const int* row, const std::string& detail) {
    std::ofstream(notes) << verdict << "\nx = " << row[0] << ", y = " << row[1] << ", n = " << row[2]
                         << "\nexpected " << row[3] << ", " << detail << "\n";
}

bool passes(const int* row) {
    note("crash", row, "the program ended: out of stack, or a bad index");
    try {
        minops_answer got = minops_call(row[0], row[1], row[2]);
        if (got == row[3]) return true;
        note("wrong", row, "got " + std::to_string(got));
    } catch (const std::exception& error) {
        note("crash", row, error.what());
    }
    return false;
}

// Runs one case, or with index == total all the small ones in one process.
void child(int index) {
    static const int* volatile running = cases[0];
    std::cout.setstate(std::ios::failbit);
    std::thread([] {
        std::this_thread::sleep_for(std::chrono::seconds(limit));
        note("slow", running, "one call ran past " + std::to_string(limit) + " s");
        std::_Exit(0);
    }).detach();
    for (int i = 0; i < total; i++) {
        if (i != index && (index != total || cases[i][1] > 100)) continue;
        running = cases[i];
        if (!passes(cases[i])) std::_Exit(0);
    }
    std::ofstream(notes) << "pass";
    std::_Exit(0);
}

int parent(const std::string& self) {
    for (int index = 0; index <= total; index++) {
        note("crash", cases[index % total], "the program ended before the call");
        int status = std::system(("\"" + self + "\" " + std::to_string(index) + " > minops_test.out").c_str());
        std::string report;
        std::getline(std::ifstream(notes), report, '\0');
        std::remove(notes);
        std::remove("minops_test.out");
        if (report == "pass" && status == 0) continue;
        std::cout << report;
        if (index == total) std::cout << "State is left from an earlier call. A judge that starts each test afresh may accept it.\n";
        return 1;
    }
    std::cout << "pass: nothing found in " << total << " cases. That is not a proof.\n";
    return 0;
}
}  // namespace minops

int main(int count, char** arguments) {
    if (count > 1) minops::child(std::atoi(arguments[1]));
    return minops::parent(arguments[0]);
}

__INCLUDES__

// A namespace lets your globals and your main have any name.
namespace learner {}
using namespace learner;
namespace learner {
#line 1 "solution.cpp"
__SOURCE__

}

minops_answer minops_call(minops_int minops_x, minops_int minops_y, minops_int minops_n) {
    return learner::solution(minops_x, minops_y, minops_n);
}
