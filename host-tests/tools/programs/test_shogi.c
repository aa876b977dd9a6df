/* corridor --game shogi. */
#include "programs.h"

#define SHOGI     "corridor --game shogi "
#define CASES     "\"$TOP\"/host-tests/cases/shogi/"
#define GIFT      "7lk/7p1/9/7G1/9/9/9/9/9 b RPr2b3g4s4n3l16p 1"
#define LINE      "P*1b 1a1b R*1c"
#define FAR_CHECK "2+B4bk/8p/7G1/9/9/9/9/9/9 b - 1"
#define TMUX      "tmux -u -f /dev/null -S .tmux "

static void a_record_is_checked_by_the_rules_of_shogi(void **state) {
    (void)state;
    assert_string_equal(output_of("echo '1. 7g7f 3c3d 2. 8h2b+ 3a2b 3. b*4e' | " SHOGI "check -"),
                        "7g7f 3c3d 8h2b+ 3a2b B*4e\ngote to move\n"
                        "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 1\n");
    assert_contains(output_of("echo 'position sfen " GIFT " moves " LINE "' | " SHOGI "check -"),
                    LINE "\nsente wins\n");
    assert_contains(output_of("echo 7g7f 1-0 | " SHOGI "check -"), "\nsente wins, as recorded\n");
    assert_contains(output_of("echo position startpos moves 7g7f | " SHOGI "check -"),
                    "7g7f\ngote to move\n");
    assert_string_equal(output_of("echo '[Position \"" GIFT "\"] P*1b' | " SHOGI "moves -"),
                        "1a1b\n");
    assert_refused("printf 'kn7/9/1G7/9/9/9/9/9/9 b P 1\\nP*9b' | " SHOGI "check -", 1,
                   "move 1, P*9b: a pawn drop may not mate");
    assert_refused("echo 'kn7/9/1G7/9/9/9/9/9 b P 1' | " SHOGI "check -", 1, "nine ranks");
}

static void solve_gives_the_line_or_says_why_not(void **state) {
    (void)state;
    assert_string_equal(output_of("echo '" GIFT "' | " SHOGI "solve -"), LINE "\nmate in 3\n");
    assert_string_equal(output_of(SHOGI "solve " CASES "gift.kifu"), LINE "\nmate in 3\n");
    assert_string_equal(output_of("echo '9/9/9/9/9/1g7/9/1P7/KL7 w rp' | " SHOGI "solve -"),
                        "P*9h 9i9h R*9g\nmate in 3\n");
    assert_string_equal(output_of("echo '4k4/9/9/9/9/9/9/9/9 b R' | " SHOGI "solve -"),
                        "no mate\n");
    assert_contains(output_of("echo '7g1/6Bnk/7N1/7P1/9/9/9/9/9 b SNP' | " SHOGI "solve -"),
                    "\nmate in 11\n");
    assert_refused("echo '9/9/9/9/9/9/9/9/9 b R' | " SHOGI "solve -", 1,
                   "the defender has no king");
    assert_refused("echo '9/9/9/9/4k4/9/9/9/9 b 2R2B2S' | " SHOGI "solve --effort 1 --memory 1 -",
                   1, "gave up");
}

static void kif_is_imported_in_either_encoding(void **state) {
    static const char book[] =
        "[Game \"Shogi\"]\n\n[Puzzle \"1\"]\n[Position \"" GIFT "\"]\n"
        "[Title \"歩の贈り物\"]\n[Author \"山田 \\\"A&B\\\" \\\\input{x}\"]\n"
        "[Source \"例題集\"]\n[Remark \"捨て駒\"]\n[Length \"3\"]\n"
        "[Solution \"" LINE "\"]\n";

    (void)state;
    assert_string_equal(output_of(SHOGI "import " CASES "gift.kifu"), book);
    assert_string_equal(output_of("sed 's/$/\\r/' " CASES "gift.kifu | iconv -f UTF-8 -t CP932 > "
                                  "g.kif; " SHOGI "import g.kif"),
                        book);
    assert_string_equal(output_of("cat " CASES "gift.kifu " CASES "gift.kifu | " SHOGI
                                  "import - | " SHOGI "prove - 2> /dev/null"),
                        "puzzle 1: proved: " LINE "\npuzzle 2: proved: " LINE "\n");
    assert_int_equal(run("sed '/|五/d' " CASES "gift.kifu | " SHOGI "import -"), 1);
    assert_contains(result.err, "puzzle 1: the board must have nine ranks");
}

static void a_collection_keeps_its_good_entries_and_names_the_bad(void **state) {
    (void)state;
    assert_int_equal(run(SHOGI "import " CASES "collection.txt"), 1);
    assert_contains(result.out,
                    "[Book \"例題集\"]\n\n[Chapter \"第一章\"]\n\n[Puzzle \"0001\"]\n"
                    "[Position \"" GIFT "\"]\n[Author \"山田\"]\n[Source \"例題 その1\"]\n"
                    "[Date \"2001-02\"]\n[Remark \"捨て駒\"]\n[Length \"3\"]\n"
                    "[Solution \"" LINE "\"]\n\n[Puzzle \"0005\"]");
    assert_contains(result.out, "[Length \"1\"]\n[Solution \"4c5b\"]");
    assert_contains(result.out, "[Solution \"3b2a\"]");
    assert_contains(result.out, "[Goal \"brinkmate\"]");
    assert_contains(result.err, "line 6: puzzle 0002: row 4, Q-: no such piece");
    assert_contains(result.err, "line 9: puzzle 0003: move 3, 55銀: no such piece can go there");
    assert_contains(result.err, "puzzle 0004: move 1, 52金: two such pieces can go there");
    assert_contains(result.err, "3 of 7 problems left out");
}

static void lines_of_sfen_are_imported_and_solved(void **state) {
    (void)state;
    assert_int_equal(run("printf '%%s\\n' 'sfen " GIFT "' '4k4/9/9/9/9/9/9/9/9 b P' 'oops' "
                         "'A gift: " GIFT " moves " LINE "' '" GIFT " P*1b 1a1x' | " SHOGI
                         "import -"),
                     1);
    assert_contains(result.out, "[Puzzle \"1\"]\n[Position \"" GIFT "\"]\n[Solution \"" LINE "\"]");
    assert_contains(result.out, "[Puzzle \"4\"]\n[Position \"" GIFT "\"]\n[Title \"A gift:\"]");
    assert_contains(result.err, "puzzle 2: no mate");
    assert_contains(result.err, "puzzle 3: no SFEN");
    assert_contains(result.err, "puzzle 5: move 2, 1a1x: not a move");
}

static void prove_reports_each_kind_of_fault(void **state) {
    static const char *const cases[][3] = {
        {"4k4/9/4P4/9/9/9/9/9/9 b 2G", "G*4b", "move 1, G*4b, does not mate: 5a4b escapes"},
        {"4k4/9/3GPG3/9/9/9/9/9/9 b -", "4c5b", "a second solution: both 4c5b and"},
        {GIFT, "P*1b 1a1b", "does not end in mate"},
        {"4k4/4P4/9/9/9/9/9/9/9 w -", "5a5b", "the attacker must be to move"},
        {GIFT, "R*5e", "not a check"},
        {GIFT, LINE "\"]\n[Length \"5", "the printed length is 5, but the solution has 3"},
        {"4k4/9/3SPS3/9/9/9/9/9/9 b 2G", "G*4b 5a6a G*6b", "printed as mate in 3, but"},
        {"4k4/9/9/9/9/9/9/9/9 b G", "G*5b", "no mate"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); ++i) {
        assert_int_equal(run("echo '[Puzzle \"7\"]\n[Position \"%s\"]\n[Solution \"%s\"]' | " SHOGI
                             "prove -",
                             cases[i][0], cases[i][1]),
                         1);
        assert_contains(result.out, cases[i][2]);
    }
}

static void futile_interpositions_are_not_counted(void **state) {
    (void)state;
    assert_string_equal(output_of("echo '" FAR_CHECK "' | " SHOGI "solve -"),
                        "7a4d\nmate in 1\n"
                        "5 plies against every legal defence, futile interpositions too\n");
    assert_string_equal(output_of("echo '" FAR_CHECK "' | " SHOGI "import - | " SHOGI "prove -"),
                        "puzzle 1: proved: 7a4d\n");
    assert_contains(output_of("echo '" FAR_CHECK " 7a4d P*3c 4d3c' | " SHOGI
                              "import - 2> /dev/null | " SHOGI "prove -"),
                    "its last 2 plies only play out futile");
    /* Once taken, this drop leaves a way out, so it counts. */
    assert_contains(output_of("echo '8k/8l/9/6R2/9/9/9/9/9 b B' | " SHOGI "solve -"),
                    "\nmate in 3\n");
}

static void every_command_reads_what_import_reads(void **state) {
    static const char *const files[] = {
        "iconv -f UTF-8 -t CP932 " CASES "gift.kifu",
        "echo '▲１二歩 ▽同玉 ▲１三飛' | cat board -",
        "sed 's/の持駒/の持ち駒/; s/同/仝/' " CASES "gift.kifu",
        "sed 's/先手の持/攻方持/; s/後手の持/玉方持/' " CASES "gift.kifu",
        "sed 's/先手の持駒/下手 持ち駒 /; s/後手の持/受方の持ち/' " CASES "gift.kifu",
        "printf '%s\\n' '41 １二歩打' '42 同　玉(11)' '43 １三飛打' '44 詰' まで43手で詰み | cat "
        "board -",
        "printf '%s\\n' '1 １二歩打' '2 同　玉(11)' '3 １三飛打' '4 切れ負け' | cat board -",
        "printf '%s\\n' '1 １二歩打' '2 中断' | cat board -",
        "printf '%s\\r\\n' V2.2 P-11OU21KY22FU P+24KI00HI00FU P-00AL + +0012FU,T3 -1112OU +0013HI "
        "%TSUMI",
        "cat " CASES "gift.csa",
        "printf 'Probl\\350me " GIFT " " LINE "'",
        "echo '" GIFT " moves " LINE "'"};

    (void)state;
    output_of("sed -n '2,/先手の持駒/p' " CASES "gift.kifu > board");
    for (size_t i = 0; i < COUNT_OF(files); ++i) {
        output_of("%s > given.txt", files[i]);
        assert_string_equal(output_of(SHOGI "solve - < given.txt"), LINE "\nmate in 3\n");
        assert_contains(output_of(SHOGI "diagram given.txt"), "|  .  .  .  .  .  .  .  l  ");
        assert_string_equal(
            output_of(SHOGI "import given.txt 2> /dev/null | " SHOGI "prove - 2> /dev/null"),
            "puzzle 1: proved: " LINE "\n");
    }
    assert_refused("sed s/1112OU/1122OU/ " CASES "gift.csa | " SHOGI "solve -", 1,
                   "move 2, -1122OU");
    assert_refused("sed s/先手の持/持/ " CASES "gift.kifu | " SHOGI "solve -", 1,
                   "line 19: puzzle 1: 持駒：飛 歩: write a hand as 先手の持駒：");
    assert_refused("sed 's/先手の持駒：/攻方持駒 /' " CASES "gift.kifu | " SHOGI "solve -", 1,
                   "write a hand as");
    assert_refused("sed /P5/d " CASES "gift.csa | " SHOGI "solve -", 1, "nine ranks");
    assert_refused("cat " CASES "gift.csa " CASES "gift.csa | " SHOGI "solve -", 1, "2 problems");
}

static void solve_keeps_a_files_own_line(void **state) {
    (void)state;
    assert_string_equal(output_of("printf '%%s\\n' P+99OU89KY88FU P-86KI00HI00FU - -0098FU +9998OU "
                                  "-0096HI | " SHOGI "solve - | head -2"),
                        "P*9h 9i9h R*9f\nmate in 3\n");
    assert_refused(SHOGI "solve - < /dev/null", 1, "it holds no problem");
    assert_string_equal(
        output_of("echo 'Two ways 4k4/9/3GPG3/9/9/9/9/9/9 b - 1 4c5b' | " SHOGI "solve -"),
        "4c5b\nmate in 1\n");
    assert_string_equal(
        output_of("echo 'Two ways 4k4/9/3GPG3/9/9/9/9/9/9 b - 1 6c5b' | " SHOGI "solve -"),
        "6c5b\nmate in 1\n");
}

static void what_import_writes_can_be_played_and_proved(void **state) {
    (void)state;
    output_of("sed -n '2,/先手の持駒/p' " CASES "gift.kifu > board; echo '1 ２三金(24)' > quiet");
    assert_int_equal(run("cat board quiet | " SHOGI "import -"), 1);
    assert_contains(result.err, "no mate problem: move 1, 2d2c, gives no check");
    output_of("echo '分類：必至' | cat - board quiet " CASES "gift.kifu | " SHOGI
              "import - > book 2> /dev/null");
    assert_string_equal(output_of(SHOGI "plain book 2> /dev/null | grep 'Puzzle\\|Solution'"),
                        "[Puzzle \"2\"]\n[Solution \"" LINE "\"]\n");
    assert_contains(output_of(SHOGI "prove book 2> /dev/null"), "puzzle 1: a brinkmate");
    output_of("yes '*a long comment' | head -100000 | cat " CASES
              "gift.csa - | sed \"s/^\\*/'*/\" | " SHOGI "import - > large");
    assert_string_equal(output_of("find large -size +1100k; " SHOGI "prove large"),
                        "large\npuzzle 1: proved: " LINE "\n");
}

static void diagrams_show_the_pieces_and_keep_words_as_text(void **state) {
    (void)state;
    assert_contains(output_of(SHOGI "diagram " CASES "gift.kifu"),
                    "|  .  .  .  .  .  .  .  l  k | a\n");
    assert_contains(result.out, "Sente holds: R P\n");
    assert_contains(output_of(SHOGI "diagram --format svg " CASES "gift.kifu"),
                    "rotate(180) translate(-10 -8)\" stroke-linecap=\"round\" "
                    "stroke-linejoin=\"round\"><title>gote king</title>");
    assert_contains(result.out, "山田 \"A&amp;B\" \\input{x}");
    output_of(SHOGI "diagram --format latex " CASES "gift.kifu > d.tex; " SHOGI "import " CASES
                    "gift.kifu | " SHOGI "booklet - > b.tex");
    assert_string_equal(output_of("grep -c 'A\\\\&B' d.tex b.tex; ! grep -F '\\input' d.tex b.tex"),
                        "d.tex:1\nb.tex:1\n");
    if (run("command -v pdflatex") != 0) {
        skip();
    }
    output_of("pdflatex -halt-on-error b.tex && pdflatex -halt-on-error '\\documentclass{article}"
              "\\begin{document}\\input{d}\\end{document}'");
}

static int close_terminal(void **state) {
    (void)state;
    run(TMUX "kill-server; rm .tmux");
    return 0;
}

static void a_file_is_played_in_the_terminal(void **state) {
    (void)state;
    output_of(TMUX "new-session -d -x 80 -y 24 'TERM=screen-256color " SHOGI "play " CASES
                   "gift.kifu'");
    await(TMUX "capture-pane -p | grep -q Problems");
    output_of(TMUX "send-keys p Enter '*p1b' Enter '*r1c' Enter");
    await(TMUX "capture-pane -p | grep -q Solved");

    /* Its mark belongs to no other file. */
    output_of("echo '4k4/9/4P4/9/9/9/9/9/9 b G 1' > other");
    output_of(TMUX "respawn-pane -k -c \"$PWD\" 'TERM=screen-256color " SHOGI "play other'");
    await(TMUX "capture-pane -p | grep -q 'Set up'");
    output_of(TMUX "send-keys p");
    await(TMUX "capture-pane -p | grep -q 'solved 0 of 1'");
}

/* The rule would count P*2a, and this book does not. */
static void a_books_own_ending_is_solved_in_the_terminal(void **state) {
    (void)state;
    output_of("echo '8k/8l/9/6R2/9/9/9/9/9 b B 1 moves 3d3a+' > own");
    output_of(TMUX "new-session -d -x 80 -y 24 'TERM=screen-256color " SHOGI "play own'");
    await(TMUX "capture-pane -p | grep -q Problems");
    output_of(TMUX "send-keys p Enter 3d3a+ Enter");
    await(TMUX "capture-pane -p | grep -q 'Solved. To block'");
}

static void kif_problems_keep_their_own_credits_and_moves(void **state) {
    (void)state;
    output_of("sed -n '2,/先手の持駒/p' " CASES "gift.kifu > board");
    assert_string_equal(
        output_of("sed s/歩の贈り物/二番/ board | cat board - | " SHOGI "import - | grep Title"),
        "[Title \"歩の贈り物\"]\n[Title \"二番\"]\n");
    assert_int_equal(run("echo '☗１二歩 ☖同玉 ☗５五銀' | cat board - | " SHOGI "import -"), 1);
    assert_contains(result.err, "standard input, line 19: puzzle 1: move 3, ☗５五銀: no such");
    assert_int_equal(run("echo '１二歩 同玉 ５五銀' | cat board - | " SHOGI "import -"), 1);
    assert_contains(result.err, "move 3, ５五銀: no such");
}

static void a_spreadsheet_of_problems_is_imported(void **state) {
    (void)state;
    assert_contains(output_of("printf '%%s\\n' 'Club night,,,' ',,,' 'title,sfen,solution,note' "
                              "'\"Gift, first\"," GIFT "," LINE ",\"easy; short\"' ',,,' | " SHOGI
                              "import -"),
                    "[Puzzle \"1\"]\n[Position \"" GIFT "\"]\n[Title \"Gift, first\"]\n"
                    "[Remark \"easy; short\"]\n[Solution \"" LINE "\"]\n");
    assert_int_equal(run("echo '" GIFT " P*1b 1a1b oops' | " SHOGI "import -"), 1);
    assert_contains(result.err, "move 3, oops: not a move");
}

static void titles_are_read_in_their_own_encoding(void **state) {
    static const char *const titles[][2] = {{"Problème", "CP1252"}, {"élément", "CP1252"},
                                            {"Café", "CP1252"},     {"John’s", "CP1252"},
                                            {"山田", "CP932"},      {"Aの詰み", "CP932"}};

    (void)state;
    for (size_t i = 0; i < COUNT_OF(titles); ++i) {
        assert_contains(output_of("echo '%s " GIFT "' | iconv -f UTF-8 -t %s | " SHOGI "import -",
                                  titles[i][0], titles[i][1]),
                        titles[i][0]);
    }
    assert_int_equal(run("printf '\\201 " GIFT "' | " SHOGI "import -"), 1);
    assert_contains(result.err, "in UTF-8");
}

static void play_reports_a_faulty_book_as_a_book(void **state) {
    (void)state;
    output_of("echo '[Book Gifts]\n[Puzzle \"1\"]\n[Position \"" GIFT "\"]' > faulty");
    assert_refused(SHOGI "play faulty", 1, "faulty, line 1: a broken tag");
}

int test_shogi(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_checked_by_the_rules_of_shogi),
        cmocka_unit_test(play_reports_a_faulty_book_as_a_book),
        cmocka_unit_test(titles_are_read_in_their_own_encoding),
        cmocka_unit_test(a_spreadsheet_of_problems_is_imported),
        cmocka_unit_test(kif_problems_keep_their_own_credits_and_moves),
        cmocka_unit_test(solve_gives_the_line_or_says_why_not),
        cmocka_unit_test(kif_is_imported_in_either_encoding),
        cmocka_unit_test(a_collection_keeps_its_good_entries_and_names_the_bad),
        cmocka_unit_test(lines_of_sfen_are_imported_and_solved),
        cmocka_unit_test(prove_reports_each_kind_of_fault),
        cmocka_unit_test(futile_interpositions_are_not_counted),
        cmocka_unit_test(every_command_reads_what_import_reads),
        cmocka_unit_test(solve_keeps_a_files_own_line),
        cmocka_unit_test(what_import_writes_can_be_played_and_proved),
        cmocka_unit_test_teardown(a_books_own_ending_is_solved_in_the_terminal, close_terminal),
        cmocka_unit_test(diagrams_show_the_pieces_and_keep_words_as_text),
        cmocka_unit_test_teardown(a_file_is_played_in_the_terminal, close_terminal)};

    return cmocka_run_group_tests_name("Shogi's commands", tests, NULL, NULL);
}
