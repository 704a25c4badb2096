from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher


class ColleagueForm(forms.Form):
    """Another teacher, by username."""

    colleague = forms.CharField(
        label=_("Your colleague's username"),
        max_length=150,
        widget=forms.TextInput(
            {"list": "colleagues", "autocomplete": "off", "autocapitalize": "off"}
        ),
    )

    def __init__(self, owner: Teacher, data: Any) -> None:
        super().__init__(data)
        self.owner = owner

    @property
    def suggestions(self) -> list[str]:
        """Only those who teach a class with the owner: the others' usernames are not theirs."""
        near = Teacher.objects.filter(classes__teachers=self.owner).exclude(pk=self.owner.pk)
        return sorted(set(near.values_list("username", flat=True)))

    def clean_colleague(self) -> Teacher:
        name = Teacher.normalize_username(self.cleaned_data["colleague"])
        colleague = Teacher.objects.filter(username=name).first()
        if colleague is None:
            problem = _("No teacher here has the username “%(name)s”.")
            raise forms.ValidationError(problem, params={"name": name})
        if colleague == self.owner:
            raise forms.ValidationError(_("That is your own username."))
        return colleague
