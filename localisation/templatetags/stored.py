from django import template
from django.template.defaultfilters import stringfilter

from localisation.stored import translated

register = template.Library()
register.filter("translated", stringfilter(translated))
