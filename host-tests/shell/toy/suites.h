#ifndef SHELL_TOY_SUITES_H
#define SHELL_TOY_SUITES_H

int run_ladder_tests(void);

#endif
