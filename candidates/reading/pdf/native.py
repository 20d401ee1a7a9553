"""The PDFium calls made for every word or shape, stripped of their overhead.

pypdfium2's bindings check each argument and release the GIL, which costs several times more than
these calls themselves. Callers pass ready-made pointers: a bare int would be cut to 32 bits.
"""

import ctypes
from typing import Any

import pypdfium2.raw as raw


def _bare(function: Any, result: Any = ctypes.c_int) -> Any:
    bare = ctypes.PYFUNCTYPE(result)(ctypes.cast(function, ctypes.c_void_p).value or 0)
    bare.argtypes = None  # type: ignore[assignment]
    return bare


class Handle(ctypes.c_void_p):
    """As a result type, a subclass stays a pointer where c_void_p would become an int."""


def handle(pointer: Any) -> ctypes.c_void_p:
    return ctypes.cast(pointer, ctypes.c_void_p)


char_origin = _bare(raw.FPDFText_GetCharOrigin)
char_box = _bare(raw.FPDFText_GetLooseCharBox)
char_code = _bare(raw.FPDFText_GetUnicode, ctypes.c_uint)
char_matrix = _bare(raw.FPDFText_GetMatrix)
char_size = _bare(raw.FPDFText_GetFontSize, ctypes.c_double)
char_object = _bare(raw.FPDFText_GetTextObject, ctypes.c_void_p)
char_unmapped = _bare(raw.FPDFText_HasUnicodeMapError)
text_font = _bare(raw.FPDFTextObj_GetFont, ctypes.c_void_p)
text_mode = _bare(raw.FPDFTextObj_GetTextRenderMode)
fill_colour = _bare(raw.FPDFPageObj_GetFillColor)
draw_mode = _bare(raw.FPDFPath_GetDrawMode)
page_object = _bare(raw.FPDFPage_GetObject, Handle)
form_object = _bare(raw.FPDFFormObj_GetObject, Handle)
object_type = _bare(raw.FPDFPageObj_GetType)
object_bounds = _bare(raw.FPDFPageObj_GetBounds)
object_matrix = _bare(raw.FPDFPageObj_GetMatrix)
