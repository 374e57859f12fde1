
## Saving

save_kind = Mazewright maze
save_title = Save the maze
save_changed_on_disk = { $name } has changed on disk
    .why = Another program has changed the file since it was opened. If you overwrite it, those changes are lost.
save_other_maze = { $name } contains another maze
    .why = You have generated a new maze since the file was opened. If you overwrite the file, the old maze is lost.
save_keep_both = Save As…
    .tip = Keep both, under two names
save_overwrite = Overwrite
    .tip = Write over the file
save_working = Saving { $name }
save_done = Saved { $name }
    .in_browser = Downloading { $name }. File > Open has a copy.
save_failed = Cannot save { $name }
    .nothing_lost = Nothing at { $path } has changed, and the maze is still unsaved.
save_unconfirmed = Check your downloads for { $name }
    .why = The page cannot tell if a download is cancelled, so the maze stays marked as unsaved. No copy can be kept: { $cause }

## Starting the window

launch_failed = the window cannot open: { $cause }
    .no_display = no display was found
    .no_opengl = it needs OpenGL 2.0 or later. Update the graphics driver, or use the page for a browser.
    .advice = The command line needs no display: try `mazewright compare FILE` or `mazewright --help`.
launch_crashed = an error has stopped Mazewright. Start it again to get your unsaved work back.

## The page for a browser

web_starting = Mazewright is starting…
web_no_scripts = Mazewright needs JavaScript, which is turned off.
web_no_webgl = Mazewright needs WebGL, which is missing or turned off in this browser. Turn on graphics acceleration in its settings, try another browser, or use the desktop program.
web_cannot_start = Mazewright cannot start. The browser may be too old, or this file may be damaged.
web_crashed = An error has stopped Mazewright. Reload the page to get your unsaved work back.
web_working = Working…
web_working_why = A large maze or export takes time. The page will respond again when it is done.
web_file_too_large = the file is too large: in a browser the limit is 64 MB
web_file_unreadable = the browser cannot read it
web_file_gone = the browser no longer has the file
web_storage_full = the browser's storage is full or turned off
web_missing_glyphs = the page cannot export the characters "{ $characters }", so they are left out: try the desktop program
web_paste_refused = Nothing was pasted
    .why = The browser does not let a menu read the clipboard. Paste with the keyboard.
