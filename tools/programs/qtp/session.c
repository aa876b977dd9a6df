#include "qtp/session.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "qtp/words.h"
#include "quoridor/engine/engine.h"
#include "quoridor/notation/move_text.h"
#include "quoridor/print/board.h"

#define LINE_SIZE 256
#define MAX_WORDS 4
#define MAX_PLIES 8192

static const char syntax_error[] = "invalid syntax";
static const char too_long[] = "the game is too long";

static struct {
    FILE *out;
    uint8_t level;
    uint16_t seed;
    uint8_t walls_each;
    bool has_quit;
    uint16_t count;
    Move moves[MAX_PLIES];
    uint8_t movers[MAX_PLIES];
    Position before[MAX_PLIES];
} session;

/* A command's handler takes its arguments, which end with NULL. It returns an error, or else NULL
 * after calling `reply`. */
typedef const char *Handler(char **arguments);

static const char *reply(const char *text) {
    fprintf(session.out, "= %s\n", text);
    return NULL;
}

/* -1 if it is not a number; large ones come out as 99999. */
static int parse_count(const char *word) {
    if (word[strspn(word, "0123456789")]) {
        return -1;
    }
    return strlen(word) > 5 ? 99999 : (int)strtol(word, NULL, 10);
}

/* A colour may move twice running. */
static void give_turn(uint8_t player) {
    position.mover = player;
    position_settle();
}

static void commit(uint8_t player, Move move) {
    session.before[session.count] = position;
    session.movers[session.count] = player;
    session.moves[session.count++] = move;
    give_turn(player);
    make_move(move);
}

static const char *name(char **arguments) {
    (void)arguments;
    return reply("Corridor");
}

static const char *quit(char **arguments) {
    (void)arguments;
    session.has_quit = true;
    return reply("");
}

static void deal_walls(void) {
    position.walls_left[RED] = position.walls_left[BLUE] = session.walls_each;
    position_settle();
    session.count = 0;
}

static const char *clear_board(char **arguments) {
    (void)arguments;
    position_reset();
    deal_walls();
    return reply("");
}

static const char *boardsize(char **arguments) {
    int size = parse_count(arguments[0]);

    if (size != BOARD_SIZE) {
        return size < 0 ? syntax_error : "unacceptable size";
    }
    return clear_board(arguments);
}

static const char *walls(char **arguments) {
    int count = parse_count(arguments[0]);

    if (count < 0 || 2 * count + walls_on_board() > MAX_WALLS) {
        return count < 0 ? syntax_error : "unacceptable number of walls";
    }
    session.walls_each = (uint8_t)count;
    deal_walls();
    return reply("");
}

static const char *play(char **arguments) {
    uint8_t player = qtp_parse_colour(arguments[0]);
    uint8_t move = qtp_parse_move(arguments[1], arguments[2]);
    uint8_t mover = position.mover;
    Verdict verdict;

    if (player == NOBODY || move == TEXT_NOT_A_MOVE) {
        return syntax_error;
    }
    give_turn(player);
    verdict = judge_move(move);
    give_turn(mover);
    if (verdict != MOVE_LEGAL || session.count == MAX_PLIES) {
        return verdict == MOVE_LEGAL ? too_long : "illegal move";
    }
    commit(player, move);
    return reply("");
}

/* The engine is told of the moves since the colours last failed to alternate. */
static Move choose(uint8_t player) {
    Position now = position;
    Position start;
    uint16_t first = session.count;
    Move move;

    for (uint8_t next = player; first && session.movers[first - 1] != next; --first) {
        next = OPPONENT(next);
    }
    if (first < session.count) {
        position = session.before[first];
    }
    give_turn(first < session.count ? session.movers[first] : player);
    start = position;
    position = now;
    give_turn(player);
    move = engine_choose(
        &(PlayedGame){&start, session.moves + first, (uint16_t)(session.count - first)},
        session.level, session.seed);
    position = now;
    return move;
}

static const char *genmove(char **arguments) {
    uint8_t player = qtp_parse_colour(arguments[0]);
    Move move;

    if (player == NOBODY || session.count == MAX_PLIES) {
        return player == NOBODY ? syntax_error : too_long;
    }
    move = choose(player);
    if (move == NO_MOVE) {
        return "the game is over";
    }
    commit(player, move);
    return reply(qtp_spell_move(move));
}

static const char *undo(char **arguments) {
    int count = arguments[0] ? parse_count(arguments[0]) : 1;

    if (count < 0 || count > session.count) {
        return count < 0 ? syntax_error : "cannot undo";
    }
    if (count) {
        session.count = (uint16_t)(session.count - count);
        position = session.before[session.count];
    }
    return reply("");
}

static const char *name_winner(char **arguments) {
    static const char *const answers[] = {"true black", "true white", "false"};

    (void)arguments;
    return reply(answers[winner()]);
}

static const char *showboard(char **arguments) {
    (void)arguments;
    reply("");
    draw_text_board(session.out, "BW", true);
    for (uint8_t player = RED; player <= BLUE; ++player) {
        fprintf(session.out, "%s walls: %u\n", qtp_colours[player], position.walls_left[player]);
    }
    return NULL;
}

static Handler known_command, list_commands;

typedef struct {
    const char *name;
    int least_arguments;
    int most_arguments;
    Handler *handler;
} QtpCommand;

static const QtpCommand commands[] = {
    {"name", 0, 0, name},
    {"known_command", 1, 1, known_command},
    {"list_commands", 0, 0, list_commands},
    {"quit", 0, 0, quit},
    {"boardsize", 1, 1, boardsize},
    {"clear_board", 0, 0, clear_board},
    {"walls", 1, 1, walls},
    {"playmove", 2, 2, play},
    {"playwall", 3, 3, play},
    {"genmove", 1, 1, genmove},
    {"undo", 0, 1, undo},
    {"winner", 0, 0, name_winner},
    {"showboard", 0, 0, showboard},
    {NULL, 0, 0, NULL},
};

static const QtpCommand *find_command(const char *word) {
    for (const QtpCommand *command = commands; command->name; ++command) {
        if (strcasecmp(word, command->name) == 0) {
            return command;
        }
    }
    return NULL;
}

static const char *known_command(char **arguments) {
    return reply(find_command(arguments[0]) ? "true" : "false");
}

static const char *list_commands(char **arguments) {
    (void)arguments;
    reply(commands->name);
    for (const QtpCommand *command = commands + 1; command->name; ++command) {
        fprintf(session.out, "%s\n", command->name);
    }
    return NULL;
}

static const char *run(char **words, int count) {
    const QtpCommand *command = find_command(words[0]);

    if (!command) {
        return "unknown command";
    }
    if (count - 1 < command->least_arguments || count - 1 > command->most_arguments) {
        return syntax_error;
    }
    return command->handler(words + 1);
}

/* Drops the comment, control characters and repeated spaces. A line that is still too long is cut,
 * which leaves it no valid command. Returns false at the end of the input. */
static bool read_line(FILE *in, char *line) {
    size_t length = 0;
    bool in_comment = false;
    int next;

    while ((next = getc(in)) != EOF && next != '\n') {
        bool is_wanted = isspace(next) ? length && line[length - 1] != ' ' : !iscntrl(next);

        in_comment |= next == '#';
        if (is_wanted && !in_comment && length < LINE_SIZE - 1) {
            line[length++] = (char)(isspace(next) ? ' ' : next);
        }
    }
    line[length] = '\0';
    return next != EOF || length;
}

void qtp_serve(FILE *in, FILE *out, uint8_t level, uint16_t seed) {
    char line[LINE_SIZE];

    session.out = out;
    session.level = level;
    session.seed = seed;
    session.walls_each = WALLS_EACH;
    session.has_quit = false;
    position_reset();
    deal_walls();
    while (!session.has_quit && read_line(in, line)) {
        char *words[MAX_WORDS + 1] = {NULL};
        int count = qtp_split(line, words, MAX_WORDS);

        if (count) {
            const char *error = run(words, count);

            if (error) {
                fprintf(out, "? %s\n", error);
            }
            fputc('\n', out);
            fflush(out);
        }
    }
}
