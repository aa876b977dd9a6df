#!/bin/sh
# The build's own checks fail when they should, and the example in docs/developing.md compiles.
. host-tests/tools/packaging/checks.sh

cat > "$work/tests.mk" << 'END'
test-plain: ; true
test-cases: ; echo PASSED: one; echo PASSED: two; echo SKIPPED: three
test-cmocka: ; printf '[       OK ] a\n[  FAILED  ] 2 test(s), listed below:\n'; false
test-crash: ; echo '[       OK ] a'; echo last words; false
test-unbuilt: no-such-source.c ; true
END

tally() {
    env -u MAKEFLAGS MAKEFILES="$work/tests.mk" make --no-print-directory run-tests PRODUCTS= \
        RESULTS="$work/results" TESTS="$*"
}

begin "make test counts what passed and what was skipped"
exits 0 tally test-plain test-cases
[ "$(tail -n 1 "$work/output")" = "3 passed, 0 failed, 1 skipped" ] || fail "the last line is wrong"

begin "a test that fails, crashes or does not build fails make test, and the others still run"
exits 2 tally test-cmocka test-crash test-unbuilt test-plain
says "3 passed, 4 failed, 0 skipped"
says "last words"

begin "a disk with too little room for saves is refused"
head -c $((625 * 254)) /dev/zero > "$work/large"
echo "part|large|$work/large" > "$work/files"
exits 1 tools/scripts/c64/make-disk.sh "$work/full.d64" 40 < "$work/files"
says "39 blocks free"

begin "a mode that would overwrite its packed self is refused"
head -c 1000 LICENSE > "$work/mode"
exits 1 build/tools/pack 1000 < "$work/mode"
exits 0 build/tools/pack 1016 < "$work/mode"

begin "cc65's miscompiled comparison is found"
echo 'unsigned char g, f(void); unsigned char h(void) { g = f(); return g != 0; }' > "$work/flags.c"
exits 0 cc65 -t none -Or -Cl -o "$work/flags.asm" "$work/flags.c"
if grep -q boolne "$work/flags.asm"; then
    exits 123 tools/scripts/c64/check-flags.sh "$work/flags.o"
    says "miscompiled a comparison in _h"
else
    echo "SKIPPED: this cc65 compiles it properly"
    case=
fi

begin "the example of the public headers compiles and replies"
ln -s "$PWD/src" "$work/src"
sed -n '/^```c$/,/^```$/{/```/!p;}' docs/developing.md > "$work/reply.c"
exits 0 sh -c "cd '$work' && $(grep '^cc -Isrc' docs/developing.md) && ./a.out"
grep -qx '[a-i][1-9][hv]\{0,1\}' "$work/output" || fail "that is no move"
