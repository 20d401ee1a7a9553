import gc
from importlib import import_module

from django.core.wsgi import get_wsgi_application

from recruit.startup import start_django

start_django()
application = get_wsgi_application()

# Loaded now, the views are ready for the first request. Frozen, they are not walked again by
# every full garbage collection, which would add most of a page's time to one request in ten.
import_module("recruit.urls")
import_module("careers.preloading").preload()
gc.freeze()
gc.set_threshold(20_000)  # the lists and templates load later, and would be walked as often
