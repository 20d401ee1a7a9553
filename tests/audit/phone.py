import base64
import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP


def code_for(key, later=0):
    """What an authenticator app shows, now or some seconds later."""
    return TOTP(base64.b32decode(key), 6, SHA1(), 30).generate(time.time() + later).decode()
