### feature = "club"

# (role: &str)
order_role-guest = guest
order_role-account = account
order_role-member = member
order_role-organiser = organiser
order_host = the host

# (measure: &str, name: &str)
order_measure-admit = Admit { $name }
order_measure-exclude = No membership for { $name }
order_measure-mute = Mute { $name }
order_measure-unmute = Let { $name } speak again
order_measure-ban = Remove { $name } from the club
order_measure-unban = Let { $name } back in
order_announced = announces "{ $words }"
order_ask_ban = Remove { $name } from the club? They lose their running games, and cannot come back.
order_desk_tip = To mute, remove or admit anyone, open their page from the lobby's lists.

# (is_guest: bool)
order_outside = This club is for its members. { $is_guest ->
    [true] Press Enter to choose a name, and then ask to be admitted.
   *[false] Press Enter to ask an organiser to admit you.
}
order_apply = Ask to be admitted
order_has_applied = You have asked to be admitted
order_wait = The lobby opens as soon as an organiser admits you. You can also come back later.
