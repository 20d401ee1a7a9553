from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from audit.access import Role, requires, user_of
from offers.fetching import offer_of
from scoring.review.offer_deletion import delete_offer, losses


@requires(Role.RECRUITER)
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    offer = offer_of(request, pk)
    if request.method != "POST":
        context = {"offer": offer, "losses": losses(offer)}
        return render(request, "scoring/delete_offer.html", context)
    delete_offer(offer, user_of(request))
    done = _("“%(title)s” is deleted. Its applicants stay on file.")
    messages.success(request, done % {"title": offer.title})
    return redirect("home")
