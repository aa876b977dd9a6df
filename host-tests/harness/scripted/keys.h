/* Input events, for use in strings of keys. */
#ifndef SCRIPTED_KEYS_H
#define SCRIPTED_KEYS_H

#define UP         "\001"
#define DOWN       "\002"
#define LEFT       "\003"
#define RIGHT      "\004"
#define RETURN     "\005"
#define DELETE     "\006"
#define ESCAPE     "\007"
#define JOY_UP     "\015"
#define JOY_DOWN   "\016"
#define JOY_LEFT   "\017"
#define JOY_RIGHT  "\020"
#define FIRE_UP    "\021"
#define FIRE_RIGHT "\024"
#define FIRE       "\025"
#define FIRE_HELD  "\026"

#endif
