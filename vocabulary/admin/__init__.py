from django.contrib import admin

from vocabulary import models
from vocabulary.admin import lists

admin.site.register(models.Role, lists.RoleAdmin)
admin.site.register(models.Technology, lists.TechnologyAdmin)
admin.site.register(models.Skill, lists.SkillAdmin)
admin.site.register(models.Licence, lists.LicenceAdmin)
admin.site.register(models.Area, lists.AreaAdmin)
admin.site.register(models.Degree, lists.DegreeAdmin)
admin.site.register(models.Language, lists.EntryAdmin)
