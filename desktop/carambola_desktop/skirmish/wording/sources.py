"""Where the published rules were found."""

from carambola.text import later

PAGE = later("The “Agarrar y Lanzar” page of the wiki La Biblioteca de Alfred.")
PUBLISHED = later("The wiki, blog and FAQ of La Biblioteca de Alfred, and the characters’ cards.")
