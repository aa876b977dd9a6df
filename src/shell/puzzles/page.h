/* A paragraph, such as a lesson, shown over the panel. */
#ifndef SHELL_PUZZLES_PAGE_H
#define SHELL_PUZZLES_PAGE_H

/* It stays until the panel is next drawn. */
void puzzle_page_draw(const char *title, const char *text);

#endif
