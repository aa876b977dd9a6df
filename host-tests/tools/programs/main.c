#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "programs.h"

/* An argument picks tests by a pattern such as 'ctrl_c*'. */
int main(int argc, char **argv) {
    char top[PATH_MAX];
    char scratch[] = "/tmp/corridor-test-XXXXXX";
    char line[4 * PATH_MAX];
    int failures;

    if (!getcwd(top, sizeof top) || !mkdtemp(scratch) || chdir(scratch) != 0) {
        perror("cannot make a scratch folder");
        return EXIT_FAILURE;
    }
    snprintf(line, sizeof line, "%s/build:%s", top, getenv("PATH"));
    setenv("PATH", line, 1);
    setenv("TOP", top, 1);
    setenv("HOME", scratch, 1);
    setenv("XDG_DATA_HOME", scratch, 1);
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    failures = test_commands() + test_records() + test_match_runner() + test_terminal() +
               test_install() + test_small_games() + test_puzzles() + test_books() + test_shogi();
    snprintf(line, sizeof line, "rm -rf %s", scratch);
    return system(line) != 0 || failures != 0;
}
