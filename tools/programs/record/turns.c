#include "record/turns.h"

#include <strings.h>

#include "record/numbering.h"
#include "shell/game.h"

/* Brackets, semicolons and arrows are only separators in a record that uses them throughout. */
static bool check_notes(const Ply *plies, unsigned count, Problem *problem) {
    bool is_numbered = false;
    bool has_other_separator = false;

    for (const Ply *ply = plies; ply < plies + count; ++ply) {
        is_numbered |= ply->clues.number.start != NULL;
        has_other_separator |= ply->clues.follows_move && !ply->clues.mark;
    }
    for (unsigned i = 0; i < count; ++i) {
        const Clues *clues = &plies[i].clues;
        const bool is_after_comment_mark = clues->mark && clues->is_mark_alone &&
                                           has_other_separator &&
                                           (is_numbered || clues->is_mark_spaced);
        const char *mark = clues->is_bracketed != plies->clues.is_bracketed ? "[ ]"
                           : clues->slashes                                 ? clues->slashes
                           : is_after_comment_mark                          ? clues->mark
                                                                            : NULL;

        if (mark) {
            return refuse(problem, plies[i].line,
                          "move %u, %s: a move or a note? Remove \"%s\", or put a note in {braces}",
                          i + 1, plies[i].word, mark);
        }
    }
    return true;
}

/* A player's name gives a side by way of the tags. */
static int side_of(Source source, const Transcript *written, Token name) {
    int found = side_named(name);

    for (int side = 0, matches = 0; side_named(name) < 0 && side < GAME_SIDES; ++side) {
        const char *player = transcript_value(written, game_side_names[side]);

        if (strcasecmp(player, token_text(source, name).text) == 0) {
            found = matches++ ? -1 : side;
        }
    }
    return found;
}

/* "Red: a3h c3h" above "Blue: a6h c6h" is a list for each side, not the order of play. */
static bool check_sides(Source source, const Transcript *written, const Ply *plies, unsigned count,
                        Problem *problem) {
    const Ply *named = NULL;

    for (const Ply *ply = plies; ply < plies + count; ++ply) {
        const Token name = ply->clues.side.start ? ply->clues.side : ply->clues.heading;
        const unsigned number = (unsigned)(ply - plies) + 1;

        if (!name.start) {
            continue;
        }
        const int side = side_of(source, written, name);

        if (side >= 0 && side != ply->mover) {
            return refuse(problem, ply->line,
                          "move %u, %s: it is given to %s, but %s is to move: "
                          "put the moves in the order of play, or add a Position tag",
                          number, ply->word, token_text(source, name).text,
                          game_side_names[ply->mover]);
        }
        if (named && ply->clues.side.start && named + 1 != ply) {
            return refuse(problem, named[1].line,
                          "move %u, %s: whose is it? Name the side of every move, or of none",
                          (unsigned)(named - plies) + 2, named[1].word);
        }
        named = ply->clues.side.start ? ply : NULL;
    }
    return true;
}

/* One name throughout, such as "Human", may be both players'. */
static bool check_players_alternate(Source source, const Ply *plies, unsigned count,
                                    Problem *problem) {
    unsigned repeat = 0;
    bool has_two_names = false;

    for (unsigned i = count; i-- > 1;) {
        if (plies[i].clues.side.start && plies[i - 1].clues.side.start) {
            const bool is_same = strcasecmp(token_text(source, plies[i].clues.side).text,
                                            token_text(source, plies[i - 1].clues.side).text) == 0;

            repeat = is_same && plies[i].mover != plies[i - 1].mover ? i : repeat;
            has_two_names |= !is_same;
        }
    }
    return !repeat || !has_two_names ||
           refuse(problem, plies[repeat].line,
                  "move %u, %s: %s has just moved: add the move that is missing", repeat + 1,
                  plies[repeat].word, token_text(source, plies[repeat].clues.side).text);
}

bool check_turns(Source source, const Transcript *written, const Ply *plies, unsigned count,
                 Problem *problem) {
    return check_notes(plies, count, problem) &&
           check_sides(source, written, plies, count, problem) &&
           check_players_alternate(source, plies, count, problem) &&
           check_numbering(source, plies, count, problem);
}
