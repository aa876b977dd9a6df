; The sprites of platform/screen.h. Callers change a table, and the frame interrupt copies it to
; the chip below the picture, so that a sprite is never seen half changed.

        .include "c64.inc"
        .include "hardware.inc"

        .export _screen_sprite, _screen_move_sprite, _screen_sprite_mask
        .export _video_frame, remove_sprites
        .import popa
        .importzp ptr1, tmp1, tmp2, tmp3

SLOTS           = 8
SPRITE_NONE     = $FF
MOTION_NONE     = 0
MOTION_DROP     = 3
LEFT_EDGE       = 12            ; in pairs of pixels
TOP_EDGE        = 50
SHAPE_MODE      = 63            ; a shape's last byte; bit 0 multicolour, 1 wide, 2 tall
MODE_VISIBLE    = 8

        .bss
_screen_sprite_mask: .res 1
pointer:        .res SLOTS
colour:         .res SLOTS
mode:           .res SLOTS
now_x:          .res SLOTS
now_y:          .res SLOTS
goal_x:         .res SLOTS
goal_y:         .res SLOTS
phase:          .res SLOTS      ; index into lifts
is_stale:       .res 1          ; the chip is behind the table
is_held:        .res 1          ; a new shape waits one frame for its new place
visible:        .res 1
high_x:         .res 1
multicolour:    .res 1
wide:           .res 1
tall:           .res 1
scratch:        .res 1

        .rodata
; How high a moving sprite is in each frame; Quoridor's top rank has room for 11 pixels. An
; entry with bit 7 set names the phase to go on from.
AGAIN           = $80
lifts:
rest:   .byte 0
hop:    .byte 3, 6, 8, 10, 11, 11, 10, 8, 6, 3, 0, 2
slide:  .byte 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, AGAIN | (rest - lifts)
drop:   .byte 15, 13, 10, 6, 0, 2, 3, 2, AGAIN | (rest - lifts)
bounce: .byte 3, 5, 7, 8, 9, 9, 9, 8, 7, 5, 3, 0, 0, 0, 0, 0, AGAIN | (bounce - lifts)

first_phase:                    ; by MOTION_
        .byte rest - lifts, slide - lifts, hop - lifts, drop - lifts, bounce - lifts

        .code

; Hides every sprite and opens the mask. Clobbers A and X.
.proc remove_sprites
        lda #0
        ldx #SLOTS - 1
next:   sta mode,x
        sta phase,x
        dex
        bpl next
        stx _screen_sprite_mask
        stx is_stale
        rts
.endproc

; void screen_sprite(uint8_t slot, uint8_t shape, uint8_t colour);
; Clobbers A, X, Y, ptr1, tmp1 and tmp2.
.proc _screen_sprite
new_colour = tmp1
shape = tmp2
        sta new_colour
        jsr popa
        sta shape
        jsr popa
        tax
        lda #1
        sta is_held
        lda new_colour
        sta colour,x
        lda shape
        clc
        adc #FIRST_SHAPE
        sta pointer,x
        lda #0
        bcs set_mode            ; only SPRITE_NONE carries
        sta ptr1
        lda shape
        lsr
        ror ptr1
        lsr
        ror ptr1
        ora #>SPRITE_RAM
        sta ptr1 + 1
        ldy #SHAPE_MODE
        dec CPU_PORT
        lda (ptr1),y
        inc CPU_PORT
        ora #MODE_VISIBLE
set_mode:
        sta mode,x
        lda #1
        sta is_stale
        rts
.endproc

; void screen_move_sprite(uint8_t slot, uint8_t x, uint8_t y, uint8_t motion);
; Clobbers A, X, Y and tmp1 to tmp3.
.proc _screen_move_sprite
motion = tmp1
new_x = tmp2
new_y = tmp3
        sta motion
        jsr popa
        clc
        adc #TOP_EDGE
        sta new_y
        jsr popa
        clc
        adc #LEFT_EDGE
        sta new_x
        jsr popa
        tax
        ldy motion
        php
        sei
        lda first_phase,y
        sta phase,x
        lda new_x
        sta goal_x,x
        lda new_y
        sta goal_y,x
        cpy #MOTION_DROP
        bne placed
        jsr arrive
placed: lda #0
        sta is_held
        lda #1
        sta is_stale
        plp
        rts
.endproc

; In: X = slot. Clobbers A.
.proc arrive
        lda goal_x,x
        sta now_x,x
        lda goal_y,x
        sta now_y,x
        rts
.endproc

; In: A = where to go, scratch = where it is. Out: A = a quarter of the way, at least one step.
.proc approach
        .repeat 2
        cmp scratch             ; the carry rounds the mean towards the goal
        adc scratch
        ror
        .endrepeat
        rts
.endproc

; Moves one sprite on by a frame. In: X = slot. Out: A = its lift. Clobbers Y.
.proc advance
        ldy phase,x
        bne moving
        jsr arrive
        tya
        rts
moving: sty is_stale
        lda now_x,x
        sta scratch
        lda goal_x,x
        jsr approach
        sta now_x,x
        lda now_y,x
        sta scratch
        lda goal_y,x
        jsr approach
        sta now_y,x
        inc phase,x
        lda lifts + 1,y
        bpl in_phase
        and #<~AGAIN
        sta phase,x
in_phase:
        lda lifts,y
        rts
.endproc

; Called from the frame interrupt. Under 40 cycles while nothing moves, so the search keeps its time.
; Clobbers A, X and Y.
.proc _video_frame
        lsr is_held
        bcs apply_mask
        lda is_stale
        bne update
apply_mask:
        lda visible
        and _screen_sprite_mask
        sta VIC_SPR_ENA
        rts

update: lda #0
        sta is_stale
        ldx #SLOTS - 1
each_slot:
        jsr advance
        sta scratch
        txa
        asl
        tay
        lda now_y,x
        sec
        sbc scratch
        sta VIC_SPR0_Y,y
        lda phase,x
        cmp #slide - lifts
        lda #0
        bcs no_swerve
        lda scratch             ; a hop curves right too, or one along a column would look flat
        lsr
no_swerve:
        clc
        adc now_x,x
        asl
        sta VIC_SPR0_X,y
        rol high_x
        lda colour,x
        sta VIC_SPR0_COLOR,x
        lda pointer,x
        dec CPU_PORT
        sta SPRITE_POINTERS,x
        inc CPU_PORT
        lda mode,x
        lsr
        rol multicolour
        lsr
        rol wide
        lsr
        rol tall
        lsr
        rol visible
        dex
        bpl each_slot
        lda high_x
        sta VIC_SPR_HI_X
        lda multicolour
        sta VIC_SPR_MCOLOR
        lda wide
        sta VIC_SPR_EXP_X
        lda tall
        sta VIC_SPR_EXP_Y
        jmp apply_mask
.endproc
