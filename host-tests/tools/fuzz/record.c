/* libFuzzer's way into the record and book readers. A record that is accepted must read the same
 * after it is written in another notation, and must be fit to draw. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "print/diagram.h"
#include "quoridor/record_writer.h"
#include "quoridor/rules/rules.h"
#include "record/book.h"
#include "record/text_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static bool read_bytes(Transcript *written, const void *bytes, size_t size, int from) {
    Text text;
    Problem problem = {0};
    bool is_read = text_decode(&text, bytes, size, &problem);

    if (is_read) {
        is_read = read_record(written, &text, from, AS_GAME, &problem);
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

static void write_and_read_again(const Transcript *game, Notation notation) {
    static Transcript again;
    const Record before = record;
    Position end = position;
    char *written;
    size_t size;
    FILE *out = open_memstream(&written, &size);
    bool is_read;

    write_record(out, game, notation);
    fclose(out);
    is_read = read_bytes(&again, written, size, (int)notation);
    assert(is_read && record.length == before.length);
    assert(memcmp(record.moves, before.moves, before.length) == 0);
    assert(memcmp(&position, &end, sizeof end) == 0);
    assert(again.result == game->result);
    transcript_free(&again);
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
            assert(entry_play(&book.entries[i], AS_PUZZLE) || *book.entries[i].fault.message);
        }
        book_free(&book);
    }
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Transcript game;

    if (read_bytes(&game, bytes, size, ANY_NOTATION)) {
        draw(&game);
        write_and_read_again(&game, (Notation)(size % NOTATION_COUNT));
        transcript_free(&game);
    }
    read_as_book(bytes, size);
    return 0;
}
