/* libFuzzer's way into the record and book readers. A record that is accepted must read the same
 * after it is written in another notation, and must be fit to draw. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "diagram/diagram.h"
#include "record/book.h"
#include "record/quoridor/game_record.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool read_record(GameRecord *game, const void *bytes, size_t size, Notation from) {
    Text text;
    Problem problem = {0};
    bool is_read = text_decode(&text, bytes, size, &problem);

    if (is_read) {
        is_read = game_record_scan(game, &text, from, &problem);
        text_free(&text);
    }
    assert(is_read || (*problem.message && !strchr(problem.message, '\n')));
    return is_read;
}

static void draw(const Transcript *written) {
    Caption caption = {.title = written->title,
                       .names = {written->tag_count ? written->tags[0].value : NULL},
                       .comment = written->comment};
    char *drawn;
    size_t size;
    FILE *out = open_memstream(&drawn, &size);

    draw_text(out, &caption);
    draw_svg(out, &caption);
    draw_latex(out, &caption, "2pt");
    fclose(out);
    for (size_t i = 0; i < size; ++i) {
        assert((uint8_t)drawn[i] >= ' ' || drawn[i] == '\n');
    }
    free(drawn);
}

static void write_and_read_again(const GameRecord *game, Notation notation) {
    static GameRecord again;
    Position end = position;
    char *written;
    size_t size;
    FILE *out = open_memstream(&written, &size);
    bool is_read;

    game_record_write(out, game, notation);
    fclose(out);
    is_read = read_record(&again, written, size, notation);
    assert(is_read && again.count == game->count);
    assert(memcmp(again.moves, game->moves, game->count) == 0);
    assert(memcmp(&position, &end, sizeof end) == 0);
    assert(again.written.result == game->written.result);
    transcript_free(&again.written);
    free(written);
}

/* An entry that cannot be played must say why. */
static void read_as_book(const void *bytes, size_t size) {
    Text text;
    Book book;
    Problem problem;

    if (!text_decode(&text, bytes, size, &problem)) {
        return;
    }
    if (book_scan(&book, &text, &problem)) {
        for (unsigned i = 0; i < book.count; ++i) {
            assert(entry_play(&book.entries[i], &quoridor_rules) || *book.entries[i].fault.message);
        }
        book_free(&book);
    }
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static GameRecord game;

    if (read_record(&game, bytes, size, NOTATION_ANY)) {
        draw(&game.written);
        write_and_read_again(&game, (Notation)(size % NOTATION_COUNT));
        transcript_free(&game.written);
    }
    read_as_book(bytes, size);
    return 0;
}
