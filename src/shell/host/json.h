/* Writes JSON for the page, in a buffer that the next text reuses. A name is NULL inside a list. */
#ifndef SHELL_HOST_JSON_H
#define SHELL_HOST_JSON_H

#include <stdbool.h>
#include <stdint.h>

/* The outermost object. */
void json_begin(void);
const char *json_end(void);

/* An object or a list, by its brackets. */
void json_open(const char *name, char bracket);
void json_close(char bracket);

void json_number(const char *name, uint16_t number);
void json_truth(const char *name, bool truth);

/* The second stops at a newline. Both write NULL as "". */
void json_text(const char *name, const char *text);
void json_line(const char *name, const char *text);

#endif
