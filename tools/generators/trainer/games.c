#include "trainer/games.h"

#include <stddef.h>
#include <string.h>
#include <unistd.h>

#define HEADING      "Corridor self-play, format 1\n"
#define HEADING_SIZE (sizeof HEADING - 1)

/* One call, so that neither a stop nor another run can split it. */
static bool append(FILE *file, const void *bytes, size_t size) {
    return write(fileno(file), bytes, size) == (ssize_t)size;
}

FILE *games_open(const char *path) {
    char heading[sizeof HEADING] = "";
    FILE *file = fopen(path, "a+b");

    if (file == NULL) {
        perror(path);
        return NULL;
    }
    if (fread(heading, 1, HEADING_SIZE, file) == 0 ? append(file, HEADING, HEADING_SIZE)
                                                   : strcmp(heading, HEADING) == 0) {
        return file;
    }
    fprintf(stderr, "%s: not a file of self-play games in format 1\n", path);
    fclose(file);
    return NULL;
}

void games_rewind(FILE *file) {
    fseek(file, HEADING_SIZE, SEEK_SET);
}

bool games_read(FILE *file, Game *game) {
    return fread(game, offsetof(Game, turns), 1, file) == 1 && game->length <= MAX_GAME_PLIES &&
           fread(game->turns, sizeof(Turn), game->length, file) == game->length;
}

bool games_append(FILE *file, const Game *game) {
    return append(file, game, offsetof(Game, turns) + game->length * sizeof(Turn));
}
