; files.h, through the KERNAL's channel calls alone, so that any drive and any ROM will serve.

        .include "c64.inc"
        .include "hardware.inc"
        .include "files.inc"

        .export _file_open, _file_read, _file_create, _file_write, _file_close
        .export _file_open_directory, _file_remove, _file_rename
        .export find_program_file, name_program_file, open_named, close_command, in_cartridge
        .import has_timed_out, call_kernal, open_channel, close_channel, check_status, send_byte, fail
        .import forget_files, file_error, name_length, device, skip_directory_line
        .import interrupts_on, interrupts_off, watchdog_relent, _sid_silence, popax
        .importzp ptr1

        .bss
logical_file:   .res 1          ; 0 while no channel is open
at_end:         .res 1
from_cartridge: .res 1
saved_sprites:  .res 1

        .data
in_cartridge:   .byte 0         ; set before the bss is cleared

        .rodata
; The pieces of a drive's commands. The drive number is always given: without it a 1541 sets aside
; a buffer for a second drive that it lacks.
pieces:
drive_0:        .asciiz "0:"
scratch:        .asciiz "S0:"
rename:         .asciiz "R0:"
directory:      .asciiz "$0"
equals:         .asciiz "="
read_text:      .asciiz ",S,R"
write_text:     .asciiz ",S,W"
read_program:   .asciiz ",P,R"
TYPE_LENGTH     = * - 1 - read_program

        .code

; Sprites and interrupts upset the serial bus's timing, so they rest until file_close.
; In: Y = the command's first piece; AX = the name that will follow. Clobbers: A, X, Y
.proc begin
        sta ptr1
        stx ptr1 + 1
        jsr interrupts_off
        jsr watchdog_relent
        lda VIC_SPR_ENA
        sta saved_sprites
        jsr forget_files
        sta VIC_SPR_ENA
        sta name_length
        sta file_error
        sta at_end
        sta logical_file
        sta from_cartridge
        jsr add_piece
        jmp _sid_silence
.endproc

; In: Y = the piece's offset. Clobbers: A, X, Y
.proc add_piece
        ldx name_length
copy:   lda pieces,y
        beq end_name
        sta NAME_BUFFER,x
        inx
        iny
        bne copy
.endproc

; Adds the name at ptr1 in PETSCII. Clobbers: A, X, Y
.proc add_name
        ldx name_length
        ldy #0
copy:   lda (ptr1),y
        beq end_name
        cmp #'A'
        bcc store
        cmp #'Z' + 1
        bcs not_capital
        ora #$80
        bne store
not_capital:
        cmp #'a'
        bcc store
        and #<~('a' - 'A')
store:  sta NAME_BUFFER,x
        inx
        iny
        cpy #FILE_NAME_MAX
        bne copy
.endproc

end_name:
        stx name_length
        lda #0
        sta NAME_BUFFER,x
        rts

; In: AX = the name. Clobbers: A, X, Y
.proc begin_file
        ldy #drive_0 - pieces
        jsr begin
        jmp add_name
.endproc

; The command channel is opened first and closed last, because closing it closes every file.
; In: A = the logical file. Out: A = file_error, with Z; X = the logical file
.proc open_named
        sta logical_file
        lda name_length
        pha
        lda #0
        sta name_length
        lda #COMMAND
        jsr open_channel
        pla
        sta name_length
        lda logical_file
        jsr open_channel
        jsr check_status        ; OPEN itself succeeds on a protected disk, and writing then hangs
        ldx logical_file
        tay
        rts
.endproc

; uint8_t file_open_directory(void);
.proc _file_open_directory
        ldy #directory - pieces
        jsr begin
        lda #DIRECTORY
        jsr open_for_reading
        jsr _file_read          ; the load address
        jsr _file_read
        jsr skip_directory_line ; the disk's name
        jmp result
.endproc

; uint8_t file_open(const char *name);
.proc _file_open
        jsr begin_file
        ldy #read_text - pieces
        jsr add_piece
        lda #DATA
        jsr open_for_reading
        cmp #FILE_OK
        beq result
        cmp #FILE_FAILED
        beq result
        jsr try_cartridge
        jmp result
.endproc

; In: A = the logical file. Out: A = file_error
.proc open_for_reading
        jsr open_named
        bne result
        kernal CHKIN
.endproc

selected:
        lda #FILE_NO_DRIVE
        bcs failed
result: lda #FILE_OK
failed: jmp fail

; For LOAD, after find_program_file. In: A = name_length as that left it. Clobbers: A, X, Y
.proc name_program_file
        sec
        sbc #TYPE_LENGTH
        ldx #<NAME_BUFFER
        ldy #>NAME_BUFFER
        kernal SETNAM
        ldx device
        ldy #0                  ; to the address that the caller gives
        kernal SETLFS
        rts
.endproc

; Begins on a part of the program. The cartridge comes first: the disk may be another release's.
; In: AX = the name. Out: as try_cartridge
find_program_file:
        jsr begin_file
        ldy #read_program - pieces
        jsr add_piece

; Out: C clear if the cartridge has the file in NAME_BUFFER, which is then open. Clobbers: A, X, Y
.proc try_cartridge
        sec
        lda in_cartridge
        beq done
        jsr CARTRIDGE_OPEN
        bcs done
        inc from_cartridge
        lda #FILE_OK
        sta file_error
done:   rts
.endproc

; uint8_t file_create(const char *name);
.proc _file_create
        jsr begin_file
        ldy #write_text - pieces
        jsr add_piece
        lda #DATA
        jsr open_named
        bne result
        kernal CHKOUT
        jmp selected
.endproc

; int16_t file_read(void);
; Out: N is set at the end, for callers in assembly.
.proc _file_read
        lda at_end
        ora file_error
        bne end
        lda from_cartridge
        beq from_drive
        jsr CARTRIDGE_READ
        bcc byte
end:    lda #$FF
        tax
        rts
from_drive:
        kernal CHRIN
        pha
        lda KERNAL_STATUS
        sta at_end
        and #<~END_OF_FILE
        beq received
        pla
        jsr transfer_failed
        bne end
received:
        pla
byte:   ldx #0
        rts
.endproc

; void file_write(uint8_t byte);
.proc _file_write
        ldx file_error
        bne done
        jsr send_byte
        lda KERNAL_STATUS
        bne transfer_failed
done:   rts
.endproc

; The drive may know why. Out: Z clear
.proc transfer_failed
        jsr check_status
        lda #FILE_FAILED
        jmp fail
.endproc

; uint8_t file_rename(const char *from, const char *to);
.proc _file_rename
        ldy #rename - pieces
        jsr begin
        jsr add_name
        ldy #equals - pieces
        jsr add_piece
        jsr popax
        sta ptr1
        stx ptr1 + 1
        jmp finish_command
.endproc

; uint8_t file_remove(const char *name);
_file_remove:
        ldy #scratch - pieces
        jsr begin
finish_command:
        jsr add_name
        lda #COMMAND
        jsr open_channel
        jsr check_status
        jmp close_command

; uint8_t file_close(void);
.proc _file_close
        lda logical_file
        beq wake
        jsr check_drive
        lda logical_file
        jsr close_channel
        jsr check_drive         ; the last block is written only now
        lda has_timed_out
        beq close_command
        lda #FILE_OK            ; a drive that stopped listening may still say why
        sta file_error
        jsr check_status
        lda #FILE_NO_DRIVE
        jsr fail
.endproc

close_command:
        lda #COMMAND
        jsr close_channel
wake:   lda saved_sprites
        sta VIC_SPR_ENA
        jsr interrupts_on
        jmp result

; A file that came from the cartridge owes nothing to the drive that lacked it.
.proc check_drive
        lda from_cartridge
        bne done
        jmp check_status
done:   rts
.endproc
