#include "programs.h"

#define MAKE "MAKEFLAGS= make -s -C \"$TOP\" DESTDIR=\"$PWD/staged\" PREFIX='/my games' "

static void what_is_installed_works_wherever_it_is_moved(void **state) {
    (void)state;
    output_of(MAKE "install 2>&1 && mv 'staged/my games' moved");
    assert_string_equal(output_of("find moved -type l; grep -rlF \"$TOP/\" moved/bin; :"), "");
    assert_string_equal(output_of("ln -s moved/bin/corridor link; PATH= ./link perft 2"),
                        "16677\n");
    assert_string_equal(
        output_of("PATH= ./link --game animal-shogi perft 2; PATH= ./link --game line perft 1"),
        "17\n36\n");
    output_of("cmp moved/share/corridor/corridor.d64 \"$TOP/build/corridor.d64\"");
    output_of("cmp moved/share/man/man1/corridor.1 \"$TOP/docs/corridor.1\"");
}

static void uninstall_removes_every_file(void **state) {
    (void)state;
    output_of(MAKE "install 2>&1 && " MAKE "uninstall");
    assert_string_equal(output_of("find staged -type f"), "");
}

int test_install(void) {
    const struct CMUnitTest install[] = {
        cmocka_unit_test(what_is_installed_works_wherever_it_is_moved),
        cmocka_unit_test(uninstall_removes_every_file),
    };

    return cmocka_run_group_tests(install, NULL, NULL);
}
