#include "shogi-composer/chapters.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/report.h"
#include "shogi-composer/breed.h"
#include "shogi-composer/soundness.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"

typedef enum {
    BY_DROP,
    BY_MOVE,
    BY_EITHER
} Opening;

typedef struct {
    const char *title;
    unsigned length;
    Opening opening;
    unsigned least_sacrifices, most_sacrifices, most_pieces;
    const char *lesson;
} Chapter;

static const Chapter chapters[] = {
    {"Drop to mate", 1, BY_DROP, 0, 0, 6,
     "Put the piece in your hand on an empty square, so that it attacks the king and the king has "
     "no way out."},
    {"Move to mate", 1, BY_MOVE, 0, 0, 7,
     "Mate with a piece on the board. Promotion is not always best, and moving one piece can open "
     "a line for another."},
    {"Close the net", 3, BY_EITHER, 0, 0, 6,
     "Check, let the king answer, then mate. Find its way out first, and choose the check that "
     "shuts it."},
    {"A gift", 3, BY_DROP, 1, 1, 7,
     "Drop a piece where it can be taken. Whatever takes it is lured to a worse square."},
    {"Clear the way", 3, BY_MOVE, 1, 1, 8,
     "Give up a piece from the board. It may pull a guard away, or leave a square that you need."},
    {"Mate in five", 5, BY_DROP, 1, 1, 7,
     "Three checks, and one is a sacrifice. Picture the mate, then work back from it."},
    {"Two gifts", 5, BY_EITHER, 2, 2, 10, "The first sacrifice prepares the second."},
    {"Give it all", 5, BY_MOVE, 1, 2, 9,
     "Your strongest piece may be the one to go. Mate counts; material does not."},
    {"Mate in seven", 7, BY_EITHER, 1, 2, 10,
     "Four checks. Read to the end before you touch a piece."},
    {"Master class", 7, BY_EITHER, 2, 3, 12, "Seven moves, and at least two pieces given away."},
};

#define CHAPTER_COUNT (sizeof chapters / sizeof *chapters)
#define MOST_CHOSEN   (10 * CHAPTER_COUNT)

static const Work *chosen[MOST_CHOSEN];
static unsigned chosen_count;

static bool suits(const Work *work, const Chapter *chapter) {
    return work->is_sound && work->pieces <= chapter->most_pieces &&
           work->sacrifices >= chapter->least_sacrifices &&
           work->sacrifices <= chapter->most_sacrifices &&
           chapter->opening != (IS_HAND(MOVE_FROM(work->line[0])) ? BY_MOVE : BY_DROP);
}

/* The merit that a work loses because the book has this other one. */
static int likeness(const Work *work, const Work *other) {
    unsigned squares = 0, moves = 0;

    for (unsigned square = FIRST_SQUARE; square <= LAST_SQUARE; ++square) {
        squares += KIND_OF(work->start.cells[square]) &&
                   work->start.cells[square] == other->start.cells[square];
    }
    for (unsigned i = 0; i < work->length; ++i) {
        for (unsigned j = i % 2; j < other->length; j += 2) {
            moves += MOVE_TO(work->line[i]) == MOVE_TO(other->line[j]) &&
                     work->length - i == other->length - j &&
                     (i % 2 ? work->line[i] == other->line[j]
                            : work->checkers[i / 2] == other->checkers[j / 2]);
        }
    }
    return (squares * 2 > work->pieces ? 20 : 0) + (moves >= 3 ? 20 * (int)(moves - 2) : 0) +
           (work == other) * 10000;
}

static int worth(const Work *work, unsigned chapter_start) {
    int merit = work->merit;

    for (unsigned i = 0; i < chosen_count; ++i) {
        merit -= likeness(work, chosen[i]);
        for (unsigned check = 0; i >= chapter_start && check <= work->length / 2; ++check) {
            merit -= (UNPROMOTED(work->checkers[check]) == UNPROMOTED(chosen[i]->checkers[check])) *
                     (check ? 3 : 6);
        }
    }
    return merit;
}

static Work *find_best(const Chapter *chapter, unsigned chapter_start) {
    Shelf *shelf = &shelves[chapter->length / 2];
    Work *best = NULL;
    int best_worth = -5000;

    for (Work *work = shelf->works; work < shelf->works + shelf->count; ++work) {
        if (suits(work, chapter) && worth(work, chapter_start) > best_worth) {
            best_worth = worth(work, chapter_start);
            best = work;
        }
    }
    if (!best) {
        fail(EXIT_BAD_INPUT, "too few problems for \"%s\": try more positions", chapter->title);
    }
    return best;
}

static const Work *choose(const Chapter *chapter, unsigned chapter_start) {
    Work *work;

    do {
        work = find_best(chapter, chapter_start);
        position = work->start;
        work->is_sound = !has_slower_mate(work->line, work->length, true);
    } while (!work->is_sound);
    return work;
}

static int easier_first(const void *a, const void *b) {
    const Work *first = *(const Work *const *)a, *second = *(const Work *const *)b;
    int order = (int)(first->tries + 2 * first->pieces) - (int)(second->tries + 2 * second->pieces);

    return order ? order : (int)(first - second);
}

static void write_work(const Work *work, unsigned number) {
    position = work->start;
    printf("\n[Puzzle \"%u\"]\n[Position \"%s\"]\n[Solution \"", number, position_to_sfen());
    for (unsigned ply = 0; ply < work->length; ++ply) {
        printf("%s%s", ply ? " " : "", move_to_text(work->line[ply]));
    }
    puts("\"]");
}

void write_book(unsigned problems_in_a_chapter) {
    puts("[Game \"Shogi\"]\n[Book \"Find the mate\"]");
    for (const Chapter *chapter = chapters; chapter < chapters + CHAPTER_COUNT; ++chapter) {
        unsigned start = chosen_count;

        while (chosen_count < start + problems_in_a_chapter) {
            const Work *work = choose(chapter, start);

            chosen[chosen_count++] = work;
        }
        qsort(chosen + start, problems_in_a_chapter, sizeof(const Work *), easier_first);
        printf("\n[Chapter \"%s\"]\n[Lesson \"%s\"]\n", chapter->title, chapter->lesson);
        for (unsigned i = start; i < chosen_count; ++i) {
            write_work(chosen[i], i + 1);
        }
    }
}
