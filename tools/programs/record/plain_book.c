#include "record/plain_book.h"

#include <stdlib.h>
#include <string.h>

#include "shell/core/scanner.h"
#include "shell/puzzles/book.h"
#include "terminal/transliterate.h"

static char *in_ascii(const char *text) {
    char *ascii = resize(NULL, ASCII_SIZE(strlen(text)));

    if (!transliterate(ascii, text, strlen(text))) {
        fail(EXIT_FAILURE, "this system's iconv cannot turn the book into ASCII");
    }
    return ascii;
}

/* The game ends a value at a quotation mark and a bracket, and knows no escapes. */
static void put_tag(FILE *out, const char *name, const char *value) {
    char *ascii;

    if (!value) {
        return;
    }
    ascii = in_ascii(value);
    for (char *quote = ascii; (quote = strchr(quote, '"')) != NULL; ++quote) {
        *quote = quote[1 + strspn(quote + 1, " ")] == ']' ? '\'' : '"';
    }
    fprintf(out, "[%s \"%s\"]\n", name, ascii);
    free(ascii);
}

/* As much of it as the game has room for. */
static void put_solution(FILE *out, const BookEntry *entry) {
    char line[SCAN_TEXT_SIZE] = "";
    size_t used = 0;

    for (unsigned i = 0; i < entry->move_count && i < PUZZLE_MAX_PLIES; ++i) {
        const char *move = game_format_move(entry->moves[i]);

        if (used + (i > 0) + strlen(move) >= sizeof line) {
            break;
        }
        used += (size_t)snprintf(line + used, sizeof line - used, i ? " %s" : "%s", move);
    }
    put_tag(out, "Solution", line);
}

static void put_entry(FILE *out, BookEntry *entry) {
    bool is_legal = entry_play(entry, AS_PUZZLE);

    put_tag(out, "Chapter", entry->chapter);
    put_tag(out, "Lesson", entry->lesson);
    if (entry_is_for_print(entry)) {
        return;
    }
    put_tag(out, "Puzzle", entry->number);
    for (const Tag *tag = entry->tags + 1; tag < entry->tags + entry->tag_count; ++tag) {
        if (is_legal && tag_is(tag, "Solution")) {
            put_solution(out, entry);
        } else {
            put_tag(out, tag->name, tag->value);
        }
    }
    if (entry->has_bad_tag) {
        fputs("[Broken \"\n", out);
    }
}

static void warn_if_long(const char *number, const char *name, const char *value, size_t most) {
    char *ascii = in_ascii(value ? value : "");

    if (strlen(ascii) > most) {
        fprintf(stderr, "%s: %s%.20s%sthe game shows only \"%.*s\" of the %s\n", program_name,
                number ? "puzzle " : "", number ? number : "", number ? ": " : "", (int)most, ascii,
                name);
    }
    free(ascii);
}

void warn_of_game_limits(const Book *book) {
    unsigned parts = 0;
    unsigned in_part = 0;

    warn_if_long(NULL, "Book", book->title, BOOK_TITLE_LENGTH);
    for (const BookEntry *entry = book->entries; entry < book->entries + book->count; ++entry) {
        if (entry_is_for_print(entry)) {
            complain("puzzle %.20s: the game leaves out a brinkmate", entry->number);
            in_part = entry->chapter ? 0 : in_part;
            continue;
        }
        in_part = entry->chapter || in_part == BOOK_PART_PUZZLES ? 0 : in_part;
        if (!in_part && ++parts > BOOK_MAX_PARTS) {
            fprintf(stderr, "%s: puzzle %.20s: the game lists only the %d chapters before it\n",
                    program_name, entry->number, BOOK_MAX_PARTS);
            return;
        }
        warn_if_long(entry->number, "Chapter", entry->chapter, BOOK_TITLE_LENGTH);
        warn_if_long(entry->number, in_part ? "Lesson, which needs a Chapter" : "Lesson",
                     entry->lesson, in_part ? 0 : SCAN_TEXT_SIZE - 1);
        warn_if_long(entry->number, "number", entry->number, PUZZLE_NUMBER_SIZE - 1);
        warn_if_long(entry->number, "Author", entry->author, PUZZLE_AUTHOR_SIZE - 1);
        warn_if_long(entry->number, "Hint", entry->hint, PUZZLE_HINT_SIZE - 1);
        ++in_part;
    }
}

void write_plain_book(FILE *out, Book *book) {
    put_tag(out, "Book", book->title);
    for (const Tag *tag = book->tags; tag < book->tags + book->tag_count; ++tag) {
        put_tag(out, "Game", tag_is(tag, "Game") ? tag->value : NULL);
    }
    for (unsigned i = 0; i < book->count; ++i) {
        put_entry(out, &book->entries[i]);
    }
}
