/* A paragraph, such as a lesson, shown over the panel. */
#ifndef SHELL_CORE_PANEL_PAGE_H
#define SHELL_CORE_PANEL_PAGE_H

/* It stays until the panel is next drawn. */
void panel_page_draw(const char *title, const char *text);

#endif
